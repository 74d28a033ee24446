import { describe, test } from 'vitest';
import { STORES } from '../support/stores.ts';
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

describe.each(STORES)('4 MB bodies on %s', (kind) => {
  test('a backlog is worked off in under 400 MB', SCENARIO, async (context) => {
    const rig = await sharedRig(context, kind);
    const events = await largeBacklog(rig, scale(30, 100));
    const worker = await rig.start({ worker: { ...LONG_LEASE, concurrency: 100 } });
    await until(() => rig.replicas.size === 0 || events.every(({ ended }) => ended.length > 0));
    context.expect(rig.ledger.crashes).toEqual([]);
    const peakMemoryMb = await worker.peakMemoryMb();
    await rig.expectPromisesKept({ backlogMemoryMb: peakMemoryMb });
    context.expect(peakMemoryMb).toBeLessThan(400);
  });

  if (kind !== 'sqlite')
    // By itself: the proxy shares this process, and another test's large bodies would slow it further.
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
