import { setTimeout as sleep } from 'node:timers/promises';
import { describe, test } from 'vitest';
import { STORES } from '../support/stores.ts';
import { outagesOf } from './harness/outage.ts';
import { SCENARIO, scale } from './harness/plan.ts';
import { sharedRig, until } from './harness/rig.ts';

const LONG_LEASE = { leaseMs: 20_000 };

describe.concurrent.each(STORES)('%s', (kind) => {
  test('at four times its rate, a slow store keeps 80% of it and every lease', SCENARIO, async (context) => {
    const rig = await sharedRig(context, kind);
    const eventsPerSecond = 25;
    const replica = await rig.start({
      worker: { leaseMs: 8_000 },
      wrapper: { type: 'throttle', eventsPerSecond },
    });
    const healthy = Array.from({ length: 5 }, () => rig.sender.send('gated'));
    await until(() => healthy.every(({ started }) => started.length > 0));
    rig.sender.startLoad({ behaviours: [], perSecond: 4 * eventsPerSecond });
    // The count starts once deliveries are reaching their deadline.
    await rig.answers(503, 1);
    const [before, startedAt] = [rig.ledger.answered(200), performance.now()];
    await sleep(scale(7_000, 20_000));
    const possible = (eventsPerSecond * (performance.now() - startedAt)) / 1000;
    const percent = Math.round((100 * (rig.ledger.answered(200) - before)) / possible);
    replica.open();
    await rig.expectPromisesKept({ percentOfRate: percent });
    context.expect(percent).toBeGreaterThanOrEqual(80);
    context.expect(rig.ledger.answered(200) + rig.ledger.answered(503)).toBe(rig.ledger.answers.length);
    context.expect(healthy.map(({ started }) => started.length)).toEqual([1, 1, 1, 1, 1]);
  });

  test('a stall of 2 s refuses nothing', SCENARIO, async (context) => {
    const rig = await sharedRig(context, kind);
    const { location, stall } = await outagesOf(context, rig);
    await rig.start({ location, worker: LONG_LEASE });
    rig.sender.startLoad({ perSecond: 60 });
    const stalls = scale(1, 3);
    for (let count = 0; count < stalls; count += 1) {
      await rig.answers(200, 30);
      await stall(2_000);
      await rig.answers(200, 120);
    }
    await rig.expectPromisesKept({ stalls });
    context.expect(rig.ledger.totals.slowestMs).toBeGreaterThan(1_500);
    context.expect(rig.ledger.answered(200)).toBe(rig.ledger.answers.length);
  });

  test(
    'a store that is away for longer than a lease runs nothing twice at once',
    SCENARIO,
    async (context) => {
      const rig = await sharedRig(context, kind);
      const { location, vanish } = await outagesOf(context, rig);
      const replica = await rig.start({ location });
      const held = Array.from({ length: 4 }, () => rig.sender.send('gated'));
      await until(() => held.every(({ started }) => started.length > 0));
      rig.sender.startLoad({ perSecond: 15 });
      const outages = scale(1, 3);
      for (let outage = 0; outage < outages; outage += 1) {
        await vanish(2_500);
        // Time for the replica to claim its own events again, and for more than a lease to pass.
        const later = rig.sender.send('flaky');
        await until(() => later.effect.length > 0);
        await sleep(1_500);
      }
      replica.open();
      await rig.expectPromisesKept({ outages });
    },
  );
});
