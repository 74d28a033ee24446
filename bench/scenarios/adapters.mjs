import { deliveries } from '../harness/deliveries.mjs';
import { table, times, whole } from '../harness/report.mjs';
import { interleave, oursOn, warmRate } from '../harness/trial.mjs';
import { frameworks } from '../server/frameworks.mjs';

export default async function adapters() {
  const contenders = Object.keys(frameworks).flatMap((framework) => [
    { name: `${framework}, verify and discard`, framework },
    { name: `${framework}, ours on sqlite`, framework, store: 'sqlite' },
  ]);
  const results = await interleave(contenders, (server, requests) => warmRate(server, requests), {
    prepare: () => deliveries(160_000),
  });
  table(
    'Each adapter on SQLite, events/s',
    ['Framework', 'Verify and discard', 'Ours', 'Ratio'],
    [...Map.groupBy(results, (result) => result.framework)].map(([framework, pair]) => {
      const [ceiling, ours] = [undefined, 'sqlite'].map((store) => oursOn(pair, store)?.perSecond ?? 0);
      return [framework, whole(ceiling), whole(ours), times(ours, ceiling)];
    }),
  );
}
