import { describe, test } from 'vitest';
import { STORES } from '../support/stores.ts';
import { SCENARIO, scale } from './harness/plan.ts';
import { sharedRig, until } from './harness/rig.ts';

describe.concurrent.each(STORES)('%s', (kind) => {
  test('handlers that hang or ignore their signal die, and no others', SCENARIO, async (context) => {
    const rig = await sharedRig(context, kind);
    await rig.startTwo({ worker: { timeoutMs: 1_500 }, retry: { attempts: 3 } });
    rig.sender.startLoad({ behaviours: [] });
    const stuck = Array.from({ length: scale(4, 30) }, (_, n) =>
      rig.sender.send(n % 2 ? 'hangs' : 'ignoresSignal'),
    );
    await until(() => stuck.every(({ dead }) => dead.length > 0));
    await rig.expectPromisesKept({ stuck: stuck.length });
  });

  test('an event that kills its process dies alone', SCENARIO, async (context) => {
    const rig = await sharedRig(context, kind);
    const app = { retry: { attempts: 3 } };
    const poisons = scale(1, 5);
    let replica = await rig.start(app);
    let crashes = 0;
    rig.sender.startLoad({ behaviours: [], perSecond: 15 });
    for (let round = 0; round < poisons; round += 1) {
      for (let neighbour = 0; neighbour < 8; neighbour += 1) rig.sender.send();
      const poison = rig.sender.send('killsProcess');
      await until(async () => {
        if (rig.replicas.has(replica)) return poison.dead.length > 0;
        crashes += 1;
        // It may meet the event again before it listens.
        replica = await rig.start(app).catch(() => replica);
      });
    }
    await rig.expectPromisesKept({ poisons, crashes });
    context.expect(crashes).toBeGreaterThanOrEqual(3 * poisons);
  });

  test('a logger and an onDead that throw or reject change nothing', SCENARIO, async (context) => {
    const rig = await sharedRig(context, kind);
    await rig.start({ hooksThrow: true, worker: { leaseMs: 20_000 } });
    rig.sender.startLoad({ behaviours: ['flaky', 'refuses', 'refuses'] });
    await rig.answers(200, scale(40, 500));
    context.expect(await rig.sender.post({ headers: {}, body: '{}' })).toMatchObject({ status: 401 });
    await rig.sender.finish();
    const doomed = [...rig.ledger.entries.values()].filter(({ fate }) => fate === 'dead');
    await until(() => doomed.every(({ dead }) => dead.length === 1));
    await rig.expectPromisesKept({ onDeadCalls: doomed.length, loggerCalls: rig.ledger.logged.length });
    context.expect(rig.ledger.logged.map(({ code }) => code)).toContain('on_dead_failed');
  });
});
