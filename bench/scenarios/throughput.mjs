import { deliveries } from '../harness/deliveries.mjs';
import { ms, table, times, whole } from '../harness/report.mjs';
import { BY_STORE, CEILING, interleave, oursOn, warmRate } from '../harness/trial.mjs';

export default async function throughput() {
  const prepare = () => deliveries(200_000);
  const results = await interleave([CEILING, ...BY_STORE], (server, requests) => warmRate(server, requests), {
    prepare,
  });
  const ceiling = results.find((result) => !result.store);
  table(
    'Events handled a second, with 64 senders',
    ['Contender', 'Events/s', 'Ours is', 'Of the ceiling', 'Acknowledgement p99, ms'],
    results.map(({ name, store, peer, perSecond, p99 }) => [
      name,
      whole(perSecond),
      peer ? times(oursOn(results, store)?.perSecond, perSecond) : '',
      times(perSecond, ceiling?.perSecond),
      ms(p99),
    ]),
  );
}
