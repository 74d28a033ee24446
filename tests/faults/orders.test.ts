import { describe, test } from 'vitest';
import { STORES } from '../support/stores.ts';
import { SCENARIO, scale } from './harness/plan.ts';
import { sharedRig, until } from './harness/rig.ts';
import { orderThroughKills } from './harness/scenarios.ts';
import { OPEN_JOBS, openShop } from './harness/shop.ts';

describe.concurrent.each(STORES)('%s', (kind) => {
  test(
    'through kills and lost replies, each order is billed once and has its meta',
    SCENARIO,
    async (context) => {
      const rig = await sharedRig(context, kind);
      const shop = await openShop(context, rig, { finishAfterMs: 1_000, spoilsReplies: true });
      const kills = scale(4, 100);
      await orderThroughKills(rig, shop, kills);
      context.expect((await shop.audit()).slice(0, 10)).toEqual([]);
      context.expect(shop.sume.billed()).toBe(10 * kills);
      context.expect(shop.calls.repeated).toBeGreaterThan(0);
      rig.report({ kills, billed: shop.sume.billed(), ...shop.calls });
    },
  );
});

// After the kills, whose restarts would take the processor from it.
describe('with no faults', () => {
  test.concurrent.for(STORES)(
    '%s: four replicas keep a small workspace full, with few refused calls',
    SCENARIO,
    async (kind, context) => {
      const rig = await sharedRig(context, kind);
      const finishAfterMs = 2_000;
      // Twice the writes that a full workspace needs.
      const shop = await openShop(context, rig, { finishAfterMs, writesPerMinute: 720 });
      const { sume, calls } = shop;
      await Promise.all(
        Array.from({ length: 4 }, () => rig.start({ ...shop.app, worker: { leaseMs: 20_000 } })),
      );
      const orders = scale(60, 1_000);
      shop.place(orders);
      await until(() => sume.billed() >= OPEN_JOBS);
      const [billedBefore, startedAt] = [sume.billed(), performance.now()];
      await until(() => sume.billed() >= orders);
      // Each job fills a place for the same time.
      const places = ((orders - billedBefore) * finishAfterMs) / (performance.now() - startedAt);
      const percentFull = Math.round((100 * places) / OPEN_JOBS);

      context.expect((await shop.audit()).slice(0, 10)).toEqual([]);
      rig.report({
        percentFull,
        percentRefused: Math.round((100 * calls.queue_full) / calls.accepted),
        ...calls,
      });
      // The short run shares the machine with every other test, so it shows only that an ending lets
      // the next job go. Waiting out Sume's `retry-after` instead would give 7%.
      context.expect(percentFull).toBeGreaterThanOrEqual(scale(25, 90));
      context.expect(calls.rate_limited).toBe(0);
      context.expect(calls.queue_full).toBeLessThan(calls.accepted);
    },
  );
});
