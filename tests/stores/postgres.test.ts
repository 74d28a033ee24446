import { setTimeout as sleep } from 'node:timers/promises';
import { openInbox } from '@org/sume-core';
import { postgresSchemaSql, postgresStore } from '@org/sume-postgres';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { has } from '../support/binaries.ts';
import { gate, testReceiver } from '../support/receiver.ts';
import { sql, startPgBouncer } from '../support/servers.ts';
import { appPool, ids, start, unique } from './postgres-support.ts';

const url = inject('shared').postgres;

describe.runIf(has('postgres'))('postgres', () => {
  test('with a pool of 2 and 50 handlers in transactions, deliveries are acknowledged and leases renewed', async () => {
    const { open, opened } = gate();
    const pool = appPool({ max: 2 });
    const shared = {
      name: unique(),
      handlers: { job: (_event, ctx) => ctx.transaction(() => opened) },
      worker: { concurrency: 50, leaseMs: 1500 },
    };
    const { receiver, deliver } = testReceiver({ ...shared, store: postgresStore(pool) });
    await Promise.all(ids(50).map(deliver));
    await expect.poll(() => receiver.inbox.stats()).toMatchObject({ running: 50 });
    await testReceiver({ ...shared, store: postgresStore(url) }).receiver.start();
    await sleep(3000);
    expect(await deliver('late')).toMatchObject({ result: 'stored' });
    open();
    await expect.poll(() => receiver.inbox.stats()).toMatchObject({ done: 51 });
    expect((await receiver.inbox.list({ limit: 100 })).items.filter((item) => item.attempts !== 1)).toEqual(
      [],
    );
    await receiver.stop();
    expect((await pool.query('SELECT 1 AS open')).rows).toEqual([{ open: 1 }]);
  });

  test("the app's own type parsers and strict isolation change nothing", async () => {
    const pool = appPool({
      types: { getTypeParser: () => () => 'parsed' },
      options: '-c default_transaction_isolation=serializable',
    });
    const { receiver, deliver } = testReceiver({
      store: postgresStore(pool, { schema: unique() }),
      handlers: { job: (_event, ctx) => ctx.transaction(() => {}) },
    });
    expect(new Set((await Promise.all(ids(100).map(deliver))).map((answer) => answer.result))).toEqual(
      new Set(['stored']),
    );
    await expect.poll(() => receiver.inbox.stats()).toMatchObject({ done: 100 });
  });

  test('every write commits synchronously, even where the default is not to', async () => {
    const schema = unique();
    const pool = appPool({ options: '-c synchronous_commit=off' });
    const { receiver, deliver, reaches } = testReceiver({
      store: postgresStore(pool, { schema }),
      handlers: { job: (_event, ctx) => ctx.transaction(() => {}) },
    });
    await receiver.start();
    await sql(
      url,
      `CREATE TABLE ${schema}.seen (setting text);
      CREATE FUNCTION ${schema}.note() RETURNS trigger LANGUAGE plpgsql AS $$
        BEGIN INSERT INTO ${schema}.seen VALUES (current_setting('synchronous_commit')); RETURN NULL; END $$;
      CREATE CONSTRAINT TRIGGER at_commit AFTER INSERT OR UPDATE ON ${schema}.sume_rows
        INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION ${schema}.note();
      CREATE CONSTRAINT TRIGGER at_commit AFTER INSERT ON ${schema}.sume_steps
        INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION ${schema}.note()`,
    );
    await receiver.expectJob({ request_id: 'a' });
    await deliver('a');
    await reaches('job:a', { state: 'done' });
    expect(await sql(url, `SELECT DISTINCT setting FROM ${schema}.seen`)).toEqual([{ setting: 'on' }]);
    expect((await pool.query('SHOW synchronous_commit')).rows).toEqual([{ synchronous_commit: 'off' }]);
  });

  test('a role that may not run DDL works from the exported SQL', async () => {
    const [schema, role] = [unique(), unique()];
    await sql(url, `CREATE ROLE ${role} LOGIN PASSWORD 'pw'`);
    const roleUrl = url.replace('postgres@', `${role}:pw@`);
    for (const migrate of [true, false]) {
      await expect(start(roleUrl, { schema, migrate })).rejects.toMatchObject({
        code: 'store_misconfigured',
        message: expect.stringContaining('postgresSchemaSql'),
      });
    }
    await sql(url, postgresSchemaSql({ schema }).repeat(2));
    await sql(
      url,
      `GRANT USAGE ON SCHEMA ${schema} TO ${role}; GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA ${schema} TO ${role}`,
    );
    const { receiver, deliver, reaches } = testReceiver({
      store: postgresStore(roleUrl, { schema, migrate: false }),
      handlers: { job: () => {} },
      retentionMs: 0,
    });
    await deliver('a');
    await reaches('job:a', { state: 'done' });
    await receiver.drain();
    expect(await sql(url, `SELECT id FROM ${schema}.sume_bodies`)).toEqual([]);
  });

  test('bad credentials and a missing database reject start, without showing the password', async () => {
    for (const bad of [
      url.replace('postgres@', 'nobody:hunter2@'),
      url.replace('postgres@', 'nobody@'),
      `${url}_missing`,
    ]) {
      await expect(start(bad)).rejects.toMatchObject({
        code: 'store_misconfigured',
        message: expect.not.stringContaining('hunter2'),
      });
    }
  });

  test('a newer schema is refused, and inspecting creates none', async () => {
    const schema = unique();
    await expect(openInbox({ store: postgresStore(url, { schema }) }).stats()).rejects.toMatchObject({
      code: 'store_not_found',
    });
    await start(url, { schema });
    await sql(url, `INSERT INTO ${schema}.sume_schema VALUES (99)`);
    await expect(start(url, { schema })).rejects.toMatchObject({ code: 'schema_too_new' });
  });

  test('a row that the database rejects does not fail its neighbours', async () => {
    const schema = unique();
    const { receiver, deliver } = testReceiver({ store: postgresStore(url, { schema }) });
    await receiver.start();
    await sql(url, `ALTER TABLE ${schema}.sume_rows ADD CHECK (key <> 'job:b')`);
    expect((await Promise.all(['a', 'b', 'c'].map(deliver))).map((answer) => answer.status)).toEqual([
      200, 503, 200,
    ]);
  });

  test('a handler that times out in a transaction gives its connection back', async () => {
    const pool = appPool({ max: 2 });
    const job = (_event, ctx) => ctx.transaction(() => ctx.attempt === 1 && gate().opened);
    const { deliver, reaches } = testReceiver({
      store: postgresStore(pool),
      name: unique(),
      handlers: { job },
      worker: { timeoutMs: 500 },
      retry: { baseMs: 1 },
    });
    await deliver('a');
    await reaches('job:a', { state: 'done', lastError: expect.stringContaining('timed out') });
  });

  test.runIf(has('pgbouncer'))(
    'through PgBouncer in transaction mode, it migrates, handles and commits by default',
    async () => {
      const bouncer = await startPgBouncer(Number(new URL(url).port));
      onTestFinished(() => bouncer.remove());
      const job = (_event, ctx) => ctx.transaction((client) => client.query('SELECT 1'));
      const { receiver, deliver, logs } = testReceiver({
        store: postgresStore(bouncer.url, { schema: unique() }),
        handlers: { job },
      });
      await Promise.all(ids(200).map(deliver));
      await expect.poll(() => receiver.inbox.stats()).toMatchObject({ done: 200 });
      expect(logs.filter(({ level }) => level !== 'info')).toEqual([]);
      expect(await sql(bouncer.url, 'SELECT pg_listening_channels()')).toEqual([]);
    },
  );
});
