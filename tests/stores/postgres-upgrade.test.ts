import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { postgresSchemaSql, postgresStore } from '@org/sume-postgres';
import { describe, expect, inject, test } from 'vitest';
import { has } from '../support/binaries.ts';
import { createDatabase, sql } from '../support/servers.ts';
import { begin, event, never, openSession, step, unique, update } from './postgres-support.ts';

const format1 = (more = '') =>
  createDatabase(
    inject('shared').postgres,
    `${readFileSync(join(import.meta.dirname, '../formats/v1/postgres.sql'), 'utf8')}; ${more}`,
  );

async function works(session) {
  await session.insert([event('job:new')]);
  await session.transaction(() => {}, step('job:new'), never);
  expect(await session.commit([update('job:new')], [])).toMatchObject({ applied: [true] });
  expect(await session.swapNote('a', null, 'b')).toBe(true);
  expect(await session.erase('job:new')).toBe(true);
  await session.check();
}

describe.runIf(has('postgres'))('postgres', () => {
  test("a role with rights on format 1's tables works after the owner has run the SQL", async () => {
    const role = unique();
    const url = await format1(`CREATE ROLE ${role} LOGIN PASSWORD 'pw';
      ALTER DEFAULT PRIVILEGES REVOKE EXECUTE ON FUNCTIONS FROM PUBLIC;
      GRANT USAGE ON SCHEMA sume TO ${role};
      GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA sume TO ${role}`);
    const open = (migrate) =>
      openSession(postgresStore(url.replace('postgres@', `${role}:pw@`), { migrate }), { name: 'fixture' });
    for (const migrate of [true, false]) await expect(open(migrate)).rejects.toThrow('postgresSchemaSql');
    await sql(url, postgresSchemaSql());
    await works(await open(false));
  });

  test("another release's functions are added beside this one's, with no new format", async () => {
    const url = await createDatabase(inject('shared').postgres);
    const [, revision] = postgresSchemaSql().match(/sume_now_(\w+)/);
    const otherRelease = postgresSchemaSql().replaceAll(revision, '00000000');
    const sets = () => sql(url, `SELECT FROM pg_proc WHERE proname LIKE 'sume_commit_%'`);
    await sql(url, otherRelease);
    await expect(openSession(postgresStore(url, { migrate: false }))).rejects.toThrow(
      "lacks this release's functions",
    );
    const session = await openSession(postgresStore(url));
    await sql(url, otherRelease);
    await works(session);
    expect(await sets()).toHaveLength(2);
    expect(await sql(url, 'SELECT max(version) FROM sume.sume_schema')).toEqual([{ max: 2 }]);
  });

  test("a write of format 1's that is open when the upgrade starts is kept, and one that comes later fails", async () => {
    const url = await format1();
    const [early, late, blocker] = await Promise.all([begin(url), begin(url), begin(url)]);
    const insert = (client, key) =>
      client.query(`SELECT sume.sume_commit('fixture', $1, $2, 'x', 1, 1, '{}')`, [
        JSON.stringify([{ key, type: 'job.failed', source: 'webhook', leased: false }]),
        { [key]: [0, 1] },
      ]);
    const waiting = () =>
      sql(
        url,
        `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`,
      );
    await insert(early, 'job:early');
    await blocker.query('TABLE sume.sume_events');
    const opening = openSession(postgresStore(url), { name: 'fixture' });
    await expect.poll(waiting).toHaveLength(1);
    const refused = expect(insert(late, 'job:late')).rejects.toThrow('does not exist');
    await expect.poll(waiting).toHaveLength(2);
    await Promise.all([early.query('COMMIT'), blocker.query('COMMIT')]);
    expect(await (await opening).peek(['job:early', 'job:late'])).toMatchObject([{ key: 'job:early' }]);
    await refused;
  });

  test('an upgrade that could lose rows or a view of the app is refused, and changes nothing', async () => {
    const url = await format1('CREATE VIEW public.mine AS SELECT key FROM sume.sume_events');
    await expect((await begin(url, 'repeatable read')).query(postgresSchemaSql())).rejects.toThrow(
      'READ COMMITTED',
    );
    await expect(openSession(postgresStore(url))).rejects.toMatchObject({
      code: 'store_misconfigured',
      message: expect.stringContaining('Drop your views'),
    });
    expect(await sql(url, 'TABLE public.mine')).toHaveLength(10);
  });
});
