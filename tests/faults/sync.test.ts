import { mkdirSync } from 'node:fs';
import { jobCompleted } from '@org/sume-testing';
import { describe, type TestContext, test } from 'vitest';
import { has } from '../support/binaries.ts';
import { redisCommand, sql } from '../support/servers.ts';
import { STORES, scratchPath } from '../support/stores.ts';
import { report, SCENARIO, scale } from './harness/plan.ts';
import { privateRig, until } from './harness/rig.ts';
import { findAnswer, isSyncedFirst, readTrace, strace } from './harness/trace.ts';

const LOGS = { sqlite: /sume\.db-wal$/, postgres: /pg_wal\/\w{24}$/, redis: /\.aof$/ };
const PINGS = { postgres: (url) => sql(url, 'SELECT 1'), redis: (url) => redisCommand(url, 'PING') };

/** A kill leaves the operating system's cache intact, so only the order of system calls shows this. */
async function countUnsynced(context: TestContext, kind: string, settings: object, app?: object) {
  const { rig, server } = await privateRig(context, kind, { settings });
  const folder = server?.dir ?? scratchPath('traces');
  mkdirSync(folder, { recursive: true });
  if (server) {
    const { spawnargs } = server.child;
    await server.kill('SIGINT');
    const [command, ...args] = strace(folder, 'server');
    await server.launch(command, [...args, ...spawnargs], () => PINGS[kind](server.url));
  }
  await rig.start({ under: strace(folder, 'receiver'), handles: [], ...app });
  // Alone, and in bursts that share a commit. The ids have one length, so that none starts another.
  for (let round = 0; round < scale(6, 60); round += 1) {
    const bodies = Array.from({ length: round % 2 ? 9 : 1 }, (_, n) =>
      jobCompleted({ id: `job_${1000 + round}${n}` }),
    );
    await Promise.all(bodies.map((body) => rig.sender.deliver(rig.sender.enter(JSON.stringify(body)))));
  }
  const keys = [...rig.ledger.entries.keys()];
  const trace = await until(() => {
    const calls = readTrace(folder);
    return keys.every((key) => findAnswer(calls, key)) && calls;
  });
  const unsynced = keys.filter((key) => !isSyncedFirst(trace, key, LOGS[kind])).length;
  report(`${kind} | ${context.task.name}`, { traced: keys.length, unsynced });
  return unsynced;
}

describe.concurrent.runIf(has('strace')).each(STORES)('%s', (kind) => {
  test('every 200 follows a sync of the log that holds its event', SCENARIO, async (context) => {
    context.expect(await countUnsynced(context, kind, {})).toBe(0);
  });

  if (kind === 'postgres')
    test("that holds when the server's default is synchronous_commit=off", SCENARIO, async (context) => {
      const settings = { synchronous_commit: 'off', wal_writer_delay: '10s' };
      context.expect(await countUnsynced(context, kind, settings)).toBe(0);
    });

  test('the trace catches an answer that comes before the sync', SCENARIO, async (context) => {
    const [settings, app] = {
      sqlite: [{}, { wrapper: { type: 'acknowledgeEarly' } }],
      postgres: [{ fsync: 'off' }, { storeOptions: { durability: 'relaxed' } }],
      redis: [{ appendfsync: 'everysec' }, { storeOptions: { durability: 'relaxed' } }],
    }[kind];
    context.expect(await countUnsynced(context, kind, settings, app)).toBeGreaterThan(0);
  });
});
