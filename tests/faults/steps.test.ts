import { setTimeout as sleep } from 'node:timers/promises';
import { describe, test } from 'vitest';
import { has } from '../support/binaries.ts';
import { STORES } from '../support/stores.ts';
import type { Entry } from './harness/ledger.ts';
import { SCENARIO, scale } from './harness/plan.ts';
import { sharedRig, until } from './harness/rig.ts';
import { breakSteps } from './harness/scenarios.ts';

const runsOf = ({ ran }: Entry, name: string) => ran.filter((run) => run.name === name).length;

describe.concurrent.each(STORES)('%s', (kind) => {
  test('kills and freezes run no finished step or handler again', SCENARIO, async (context) => {
    const rig = await sharedRig(context, kind);
    const faults = scale(3, 60);
    await breakSteps(rig, faults);
    await rig.expectPromisesKept({ faults });

    const named = (behaviour: string) =>
      [...rig.ledger.entries].flatMap(([key, entry]) => (key.includes(behaviour) ? entry : []));
    const hasMore = (first: string, second: string) => (entry) =>
      runsOf(entry, first) > runsOf(entry, second);
    // Retries did skip what had finished, and on PostgreSQL a rollback left its step to run again.
    context.expect(named('flaky').some(hasMore('billing', 'refund'))).toBe(true);
    context.expect(named('flaky').some(hasMore('billing', 'notify'))).toBe(true);
    context.expect(named('bounces').some(hasMore('notify', 'billing'))).toBe(true);
    if (kind === 'postgres')
      context.expect(named('rollsBack').some((one) => runsOf(one, 'refund') > 1)).toBe(true);
  });
});

test.concurrent.runIf(has('postgres'))(
  'eight app transactions that stay open hold up no acknowledgement and no renewal',
  SCENARIO,
  async (context) => {
    const rig = await sharedRig(context, 'postgres');
    const app = { app: 'steps', worker: { leaseMs: 2_500 } };
    const holder = await rig.start(app);
    const held = Array.from({ length: 8 }, () => rig.sender.send('gated'));
    await until(() => held.every((entry) => runsOf(entry, 'refund') > 0));
    // It gets no deliveries, and would take any event whose lease ran out.
    rig.workersOnly.add(await rig.start(app));
    rig.sender.startLoad({ behaviours: [] });
    await sleep(3_000);
    await rig.sender.finish();
    context.expect(rig.ledger.answered(200)).toBe(rig.ledger.answers.length);
    context.expect(held.flatMap(({ effect }) => effect)).toEqual([]);
    holder.open();
    await rig.expectPromisesKept({ transactions: held.length });
    context.expect(held.map((entry) => runsOf(entry, 'billing'))).toEqual(Array(8).fill(1));
  },
);
