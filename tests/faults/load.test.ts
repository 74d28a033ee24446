import { setTimeout as sleep } from 'node:timers/promises';
import { describe, test } from 'vitest';
import { STORES } from '../support/stores.ts';
import { outagesOf } from './harness/outage.ts';
import { SCENARIO, scale } from './harness/plan.ts';
import { startProxy } from './harness/proxy.ts';
import { type Rig, sharedRig, until } from './harness/rig.ts';

const LONG_LEASE = { leaseMs: 20_000 };

/** Stores events of 4 MB, and leaves no replica running. */
async function largeBacklog(rig: Rig, count: number) {
  const intake = await rig.start({ handles: [] });
  const events = [];
  while (events.length < count) {
    events.push(rig.sender.send('slow', { padding: 4_000_000 }));
    await rig.sender.finish();
  }
  await intake.end('SIGTERM');
  return events;
}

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

describe.concurrent.each(STORES)('4 MB bodies on %s', (kind) => {
  test('a backlog is worked off in under 400 MB', SCENARIO, async (context) => {
    const rig = await sharedRig(context, kind);
    const events = await largeBacklog(rig, scale(40, 100));
    const worker = await rig.start({ worker: { ...LONG_LEASE, concurrency: 100 } });
    await until(() => rig.replicas.size === 0 || events.every(({ ended }) => ended.length > 0));
    context.expect(rig.ledger.crashes).toEqual([]);
    const peakMemoryMb = await worker.peakMemoryMb();
    await rig.expectPromisesKept({ backlogMemoryMb: peakMemoryMb });
    context.expect(peakMemoryMb).toBeLessThan(400);
  });

  if (kind !== 'sqlite')
    test('a backlog is claimed over a slow link', SCENARIO, async (context) => {
      const rig = await sharedRig(context, kind);
      const events = await largeBacklog(rig, 10);
      const proxy = await startProxy(context, rig.place.location);
      // One claim of all ten would take longer than the store is given.
      proxy.limitRate(3_000_000);
      await rig.start({ location: proxy.url, worker: LONG_LEASE });
      await until(() => events.filter(({ ended }) => ended.length > 0).length >= scale(2, 10));
      proxy.limitRate(Number.POSITIVE_INFINITY);
      await rig.expectPromisesKept({ backlogs: 1 });
      context
        .expect(events.flatMap(({ started }) => started.map(({ attempt }) => attempt)))
        .toEqual(Array(10).fill(1));
    });
});
