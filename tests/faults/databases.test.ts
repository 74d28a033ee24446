import { chmodSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import pg from 'pg';
import { describe, test } from 'vitest';
import { has } from '../support/binaries.ts';
import { unprivileged } from '../support/server-process.ts';
import { redisCommand, sql } from '../support/servers.ts';
import { STORES } from '../support/stores.ts';
import { smallDisk } from './harness/disk.ts';
import { SCENARIO, scale } from './harness/plan.ts';
import { privateRig, until } from './harness/rig.ts';

describe.concurrent.each(STORES.filter((kind) => kind !== 'sqlite'))('%s', (kind) => {
  test('a server that is killed and restarted loses nothing', SCENARIO, async (context) => {
    // The store must override this default, under which a kill loses the last commits.
    const settings = kind === 'postgres' ? { synchronous_commit: 'off' } : {};
    const { rig, server } = await privateRig(context, kind, { settings });
    await rig.start();
    rig.sender.startLoad();
    const kills = scale(2, 20);
    for (let kill = 0; kill < kills; kill += 1) {
      await rig.answers(200);
      await sleep(rig.random(100));
      await server.kill();
      // This one boots while the server is down.
      await Promise.all([kill === 0 && rig.start(), rig.answers(503, 3)]);
      await server.start();
    }
    await rig.expectPromisesKept({ kills });
  });
});

describe.concurrent.each(STORES)('%s', (kind) => {
  test.runIf(process.platform === 'linux')(
    'a full disk gets 503s, then recovery',
    SCENARIO,
    async (context) => {
      const disk = smallDisk(context);
      const { rig, server } = await privateRig(context, kind, { parent: disk.folder });
      const replicas = await rig.startTwo();
      const writers = () =>
        server
          ? [{ pid: server.child.pid, user: unprivileged }]
          : replicas.map(({ child }) => ({ pid: child.pid }));
      rig.sender.startLoad();
      const fills = scale(1, 5);
      for (let fill = 0; fill < fills; fill += 1) {
        await rig.answers(200);
        disk.fill(writers());
        // Large events use up whatever room the files had set aside.
        const refusedBefore = rig.ledger.answered(503);
        await until(
          () =>
            rig.sender.send('plain', { padding: 100_000 }) && rig.ledger.answered(503) > refusedBefore + 10,
        );
        disk.free(writers());
        // A server may exit when it cannot write its log. A supervisor would start it again.
        await server?.start();
      }
      await rig.expectPromisesKept({ fills, method: disk.method });
    },
  );
});

describe.concurrent('one store', () => {
  test.runIf(has('redis'))(
    'Redis at its memory limit gets 503s, then recovery',
    SCENARIO,
    async (context) => {
      const { rig, server } = await privateRig(context, 'redis');
      await rig.start();
      rig.sender.startLoad();
      const fills = scale(1, 5);
      for (let fill = 0; fill < fills; fill += 1) {
        await rig.answers(200);
        await redisCommand(server.url, 'CONFIG', 'SET', 'maxmemory', 1);
        await rig.answers(503);
        await redisCommand(server.url, 'CONFIG', 'SET', 'maxmemory', 0);
      }
      await rig.expectPromisesKept({ fills });
    },
  );

  test.runIf(has('postgres'))(
    'a locked table gets 503s, and abandoned connections do not pile up',
    SCENARIO,
    async (context) => {
      const { rig, server } = await privateRig(context, 'postgres');
      await rig.start();
      rig.sender.startLoad({ perSecond: 15 });
      await rig.answers(200);
      const migration = new pg.Client(server.url).on('error', () => {});
      await migration.connect();
      await migration.query('BEGIN; LOCK TABLE sume.sume_rows');
      await rig.answers(503);
      const waiting = async () =>
        (
          await sql(
            server.url,
            `SELECT pid, query_start FROM pg_stat_activity WHERE wait_event_type = 'Lock'`,
          )
        ).map((row) => JSON.stringify(row));
      const first = await waiting();
      context.expect(first).not.toEqual([]);
      // The server does not notice that a waiting client has hung up, so it must give up by itself.
      await until(async () => !(await waiting()).some((row) => first.includes(row)));
      await migration.end();
      await rig.expectPromisesKept({ locks: 1 });
    },
  );

  test('a locked SQLite file gets 503s in time, then recovery', SCENARIO, async (context) => {
    const { rig } = await privateRig(context, 'sqlite');
    await rig.startTwo();
    rig.sender.startLoad();
    const locks = scale(1, 5);
    for (let lock = 0; lock < locks; lock += 1) {
      await rig.answers(200);
      const other = new Database(rig.place.location, { timeout: 30_000 }).exec('BEGIN IMMEDIATE');
      await rig.answers(503);
      // The longer ones outlast the store's own wait for the lock.
      await sleep(lock * 2_000);
      other.close();
    }
    await rig.expectPromisesKept({ locks });
  });

  test(
    'a read-only SQLite file stops the boot with its cause, and loses nothing',
    SCENARIO,
    async (context) => {
      const { rig } = await privateRig(context, 'sqlite');
      // Root ignores a file's mode unless it gives up the right to.
      const under = unprivileged
        ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-dac_override']
        : [];
      const replica = await rig.start({ under });
      rig.sender.startLoad();
      await rig.answers(200);
      chmodSync(rig.place.location, 0o444);
      await rig.answers(200);
      await replica.end('SIGKILL');
      await context.expect(rig.start({ under })).rejects.toThrow(/Cannot open .*sume\.db.*permissions/);
      chmodSync(rig.place.location, 0o644);
      await rig.start({ under });
      await rig.expectPromisesKept({ boots: 1 });
    },
  );
});
