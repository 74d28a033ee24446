import { describe, test } from 'vitest';
import { STORES } from '../support/stores.ts';
import { SCENARIO } from './harness/plan.ts';
import { sharedRig } from './harness/rig.ts';
import { breakSteps, freezePastLease, killAtRandom, orderThroughKills } from './harness/scenarios.ts';
import { openShop } from './harness/shop.ts';

const kindsOf = (broken: string[]) => broken.map((line) => line.slice(0, line.indexOf(':')));

describe.concurrent.each(STORES)('the ledger catches a sabotaged %s store', (kind) => {
  test('that acknowledges before it commits', SCENARIO, async (context) => {
    const rig = await sharedRig(context, kind);
    await killAtRandom(rig, 3, { wrapper: { type: 'acknowledgeEarly' }, handles: [] });
    await rig.start();
    context.expect(kindsOf(await rig.audit())).toContain('lost');
  });

  test('that does not check the token', SCENARIO, async (context) => {
    const rig = await sharedRig(context, kind);
    await freezePastLease(rig, { wrapper: { type: 'ignoreTokens' } });
    const broken = kindsOf(await rig.audit());
    context.expect(broken).toContain('dead instead of done');
    if (kind !== 'redis') context.expect(broken).toContain('committed without the lease');
  });

  test('that forgets its step records', SCENARIO, async (context) => {
    const rig = await sharedRig(context, kind);
    await breakSteps(rig, 1, { wrapper: { type: 'forgetSteps' } });
    const broken = kindsOf(await rig.audit());
    context.expect(broken).toContain('finished step ran again');
    context.expect(broken).toContain('finished handler ran again');
    if (kind === 'postgres') context.expect(broken).toContain('transaction repeated');
  });
});

test.concurrent('the bill shows a key that changes on a retry', SCENARIO, async (context) => {
  const rig = await sharedRig(context, 'sqlite');
  const shop = await openShop(context, rig, { finishAfterMs: 300, spoilsReplies: true, changesKey: true });
  await orderThroughKills(rig, shop, 1);
  context.expect(kindsOf(await shop.audit())).toContain('billed twice');
});
