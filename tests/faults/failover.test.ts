import { randomUUID } from 'node:crypto';
import { describe, test } from 'vitest';
import { has } from '../support/binaries.ts';
import { startClusterWithReplica, startUnderSentinel } from '../support/redis-replicas.ts';
import { SCENARIO, SOAK, scale } from './harness/plan.ts';
import { Rig } from './harness/rig.ts';

async function failOverUnderLoad(context, group, failovers, app = {}) {
  const rig = new Rig(context, { kind: 'redis', location: group.location, name: `faults-${randomUUID()}` });
  await rig.start(app);
  rig.sender.startLoad({ perSecond: 20 });
  for (let failover = 0; failover < failovers; failover += 1) {
    await rig.answers(200);
    const { finished } = await group.failOver();
    // This one boots while two servers take writes.
    await Promise.all([failover === 0 && rig.start(app), finished]);
  }
  await rig.answers(200);
  return rig;
}

describe.runIf(has('redis')).concurrent('a planned failover of Redis', () => {
  test.for(SOAK ? [1, 2] : [1])(
    'by Sentinel, with %i replicas, loses nothing',
    SCENARIO,
    async (replicas, context) => {
      const failovers = scale(1, 6);
      const rig = await failOverUnderLoad(context, await startUnderSentinel(context, replicas), failovers);
      await rig.expectPromisesKept({ failovers });
    },
  );

  test('in a Cluster loses nothing', SCENARIO, async (context) => {
    const failovers = scale(2, 10);
    const rig = await failOverUnderLoad(context, await startClusterWithReplica(context), failovers);
    await rig.expectPromisesKept({ failovers });
  });

  test(
    'by Sentinel is seen to lose events when the store does not wait for replicas',
    SCENARIO,
    async (context) => {
      const app = { storeOptions: { durability: 'relaxed' } };
      const rig = await failOverUnderLoad(context, await startUnderSentinel(context), 1, app);
      context.expect((await rig.audit()).filter((line) => line.startsWith('lost:'))).not.toEqual([]);
    },
  );
});
