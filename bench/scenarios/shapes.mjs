import { deliveries } from '../harness/deliveries.mjs';
import { table, times, whole } from '../harness/report.mjs';
import { BY_STORE, CEILING, handledRate, interleave, oursOn, warmRate } from '../harness/trial.mjs';

const measureRate = (server, requests) => warmRate(server, requests);

async function measureDuplicates(server, requests) {
  await handledRate(server, requests.values(), {});
  const again = Array.from({ length: 200 }, () => requests).flat();
  return warmRate(server, again, { isHandled: false });
}

const SHAPES = {
  'Concurrency 10': { prepare: () => deliveries(160_000), options: { concurrency: 10 } },
  '64 kB bodies': { prepare: () => deliveries(12_000, 64_000) },
  '1 MB bodies': {
    prepare: () => deliveries(800, 1_000_000),
    measure: (server, requests) => warmRate(server, requests, { connections: 16 }),
  },
  Duplicates: { prepare: () => deliveries(1_000), measure: measureDuplicates },
  Forgeries: {
    prepare: () => deliveries(160_000, 700, 'wrong secret'),
    measure: (server, requests) => warmRate(server, requests, { status: '401', isHandled: false }),
    only: ({ name }) => name === CEILING.name || name === 'ours on sqlite',
  },
};

export default async function shapes() {
  const rows = [];
  for (const [shape, { prepare, options, measure = measureRate, only = () => true }] of Object.entries(
    SHAPES,
  )) {
    const contenders = [CEILING, ...BY_STORE]
      .filter(only)
      .map((each) => ({ ...each, ...options, name: `${shape}: ${each.name}`, label: each.name }));
    const results = await interleave(contenders, measure, { prepare });
    for (const [store, group] of Map.groupBy(
      results.filter((result) => result.store),
      (result) => result.store,
    )) {
      const ours = oursOn(group, store)?.perSecond ?? 0;
      const best = group.filter((result) => result.peer).sort((a, b) => b.perSecond - a.perSecond)[0];
      rows.push([
        shape,
        store,
        whole(ours),
        best ? `${times(ours, best.perSecond)} ${best.label}` : '',
        times(ours, oursOn(results, undefined)?.perSecond),
      ]);
    }
  }
  table(
    'Other loads',
    ['Load', 'Store', 'Ours, events/s', 'Beside the fastest peer', 'Of the ceiling'],
    rows,
  );
}
