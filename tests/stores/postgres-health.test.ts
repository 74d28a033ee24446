import { postgresStore } from '@org/sume-postgres';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { smallDisk } from '../faults/harness/disk.ts';
import { has } from '../support/binaries.ts';
import { unprivileged } from '../support/server-process.ts';
import { sql, startPostgres } from '../support/servers.ts';
import { begin, event, openSession, start, step, unique } from './postgres-support.ts';

async function ownServer(options = {}) {
  const server = await startPostgres(options);
  onTestFinished(() => server.remove());
  const set = async (name, value) => {
    await sql(server.url, `ALTER SYSTEM SET ${name} = '${value}'`);
    await sql(server.url, 'SELECT pg_reload_conf()');
    await expect.poll(() => sql(server.url, `SHOW ${name}`)).toEqual([{ [name]: value }]);
  };
  return Object.assign(server, { set });
}

const recovers = (session) =>
  expect.poll(() => session.check(), { timeout: 20_000 }).toEqual({ unsafe: null });

describe.runIf(has('postgres'))('postgres', { timeout: 60_000 }, () => {
  test('fsync=off is refused at start and reported later, unless durability is relaxed', async () => {
    const { url, set } = await ownServer();
    const strict = await openSession(postgresStore(url));
    await set('fsync', 'off');
    await expect(start(url)).rejects.toMatchObject({
      code: 'durability_unsafe',
      message: expect.stringContaining('relaxed'),
    });
    await expect.poll(() => strict.check()).toEqual({ unsafe: expect.stringContaining('Set fsync=on') });
    await recovers(await openSession(postgresStore(url, { durability: 'relaxed' })));
    await set('fsync', 'on');
    await recovers(strict);
  });

  test('a standby fails the check until it is promoted, and a transaction on it is not on the primary', async () => {
    const primary = await ownServer();
    const session = await openSession(postgresStore(primary.url), { name: 'a' });
    await session.insert([event('job:a')]);
    const standby = await ownServer({ standbyOf: primary.port });
    const onStandby = await openSession(postgresStore(standby.url), { name: 'a' });
    await expect(onStandby.check()).rejects.toThrow('Point the URL at a primary');
    await expect(
      session.join(await begin(standby.url)).step(step('job:a'), expect.unreachable),
    ).rejects.toThrow('not on the database');
    await sql(standby.url, 'SELECT pg_promote()');
    await recovers(onStandby);
  });

  test('while a synchronous standby is down the check fails, and no copy of an event is acknowledged', async () => {
    const primary = await ownServer();
    const standby = await ownServer({ standbyOf: primary.port });
    const session = await openSession(postgresStore(primary.url));
    await primary.set('synchronous_standby_names', '*');
    await recovers(session);
    await standby.kill('SIGQUIT');
    const WAITING = `FROM pg_stat_activity WHERE wait_event = 'SyncRep'`;
    const waiting = () => sql(primary.url, `SELECT ${WAITING}`);

    // Ending the wait leaves the event visible on the primary alone.
    const first = session.insert([event('job:a')]).catch(() => 'failed');
    await expect.poll(waiting).toHaveLength(1);
    await sql(primary.url, `SELECT pg_terminate_backend(pid) ${WAITING}`);
    expect(await first).toBe('failed');
    await expect.poll(() => session.peek(['job:a'])).toHaveLength(1);
    const resend = session.insert([event('job:a')]);
    await expect.poll(waiting).toHaveLength(1);

    await Promise.all([1, 2, 3].map(() => expect(session.check()).rejects.toThrow('synchronous standby')));
    expect((await waiting()).length).toBeLessThanOrEqual(2);
    await standby.start();
    await resend.catch(() => {});
    await recovers(session);
  });

  test('a lock on its table fails the check until it is gone', async () => {
    const schema = unique();
    const session = await openSession(postgresStore(inject('shared').postgres, { schema }));
    const other = await begin();
    await other.query(`LOCK ${schema}.sume_bodies IN SHARE MODE`);
    await expect(session.check()).rejects.toThrow('pg_locks');
    await other.query('ROLLBACK');
    await recovers(session);
  });

  test('a full disk fails the check until there is room', async (context) => {
    const disk = smallDisk(context);
    const server = await ownServer({ parent: disk.folder });
    const session = await openSession(postgresStore(server.url));
    const writers = [{ pid: server.child.pid, user: unprivileged }];
    disk.fill(writers);
    await expect(session.insert([event('job:a', { body: Buffer.alloc(100_000) })])).rejects.toThrow();
    await expect(session.check()).rejects.toThrow();
    disk.free(writers);
    await server.start();
    await recovers(session);
  });

  test("a step joins the app's transaction after the server has restarted", async () => {
    const server = await ownServer();
    const session = await openSession(postgresStore(server.url));
    await session.insert([event('job:a')]);
    await server.kill('SIGINT');
    await server.start();
    expect(await session.join(await begin(server.url)).step(step('job:a'), async () => null)).toBe('new');
  });
});
