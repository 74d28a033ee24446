import { describe, test } from 'vitest';
import { STORES } from '../support/stores.ts';
import type { Entry } from './harness/ledger.ts';
import { SCENARIO, scale } from './harness/plan.ts';
import { type Rig, sharedRig, until } from './harness/rig.ts';

/** Only the jitter of these waits parts an event from one that kills the process, so it must outgrow a claim. */
const THREE_ATTEMPTS = { retry: { attempts: 3, baseMs: 100, capMs: 4_000 } };

/** Acts as a supervisor, and returns how many restarts that took. */
async function restartUntilDead(rig: Rig, poison: Entry) {
  let restarts = 0;
  await until(async () => {
    if (rig.replicas.size > 0) return poison.dead.length > 0;
    restarts += 1;
    // It may meet the event again before it listens.
    await rig.start(THREE_ATTEMPTS).catch(() => {});
  });
  return restarts;
}

describe.concurrent.each(STORES)('%s', (kind) => {
  test('handlers that hang or ignore their signal die, and no others', SCENARIO, async (context) => {
    const rig = await sharedRig(context, kind);
    await rig.startTwo({ ...THREE_ATTEMPTS, worker: { timeoutMs: 1_500 } });
    rig.sender.startLoad({ behaviours: [] });
    const stuck = Array.from({ length: scale(4, 30) }, (_, n) =>
      rig.sender.send(n % 2 ? 'hangs' : 'ignoresSignal'),
    );
    await until(() => stuck.every(({ dead }) => dead.length > 0));
    await rig.expectPromisesKept({ stuck: stuck.length });
  });

  test('an event that kills its process dies alone', SCENARIO, async (context) => {
    const rig = await sharedRig(context, kind);
    await rig.start(THREE_ATTEMPTS);
    rig.sender.startLoad({ behaviours: [], perSecond: 15 });
    const poisons = scale(1, 3);
    let crashes = 0;
    for (let round = 0; round < poisons; round += 1) {
      const neighbours = Array.from({ length: 4 }, () => rig.sender.send('slowTwice'));
      await until(() => neighbours.every(({ started }) => started.length > 0));
      const poison = rig.sender.send('killsProcess');
      crashes += await restartUntilDead(rig, poison);
      context.expect(poison.started.length).toBeGreaterThan(3);
      // Not `ended`: a handler that is killed just after its transaction is not run again.
      await until(() => neighbours.every(({ effect, dead }) => effect.length + dead.length > 0));
      // They shared its crashes up to their own last attempt.
      const attempts = neighbours.flatMap(({ started }) => started.map(({ attempt }) => attempt));
      context.expect(Math.max(...attempts)).toBeGreaterThanOrEqual(3);
    }
    await rig.expectPromisesKept({ poisons, crashes });
  });

  test('an onDead call that a kill cuts short is made again', SCENARIO, async (context) => {
    const rig = await sharedRig(context, kind);
    const first = await rig.start();
    const doomed = rig.sender.send('refusesGated');
    await until(() => doomed.dying.length > 0);
    await first.end('SIGKILL');
    (await rig.start()).open();
    await rig.expectPromisesKept({ kills: 1 });
    context.expect([doomed.started.length, doomed.dying.length, doomed.dead.length]).toEqual([1, 2, 1]);
  });

  test('a logger and an onDead that throw or reject change nothing', SCENARIO, async (context) => {
    const rig = await sharedRig(context, kind);
    await rig.start({ hooksThrow: true, worker: { leaseMs: 20_000 } });
    rig.sender.startLoad({ behaviours: ['flaky', 'refuses', 'refuses'] });
    rig.sender.send('refuses');
    await rig.answers(200, scale(40, 500));
    context.expect(await rig.sender.post({ headers: {}, body: '{}' })).toMatchObject({ status: 401 });
    await rig.sender.finish();
    const doomed = [...rig.ledger.entries.values()].filter(({ fate }) => fate === 'dead');
    await until(() => doomed.every(({ dead }) => dead.length === 1));
    await rig.expectPromisesKept({ onDeadCalls: doomed.length, loggerCalls: rig.ledger.logged.length });
    context.expect(rig.ledger.logged.map(({ error }) => error).join()).toContain('The hook rejects.');
  });
});
