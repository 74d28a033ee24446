import { deliveries } from '../harness/deliveries.mjs';
import { steady } from '../harness/load.mjs';
import { median, ms, table } from '../harness/report.mjs';
import { BY_STORE, CEILING, interleave, warmRate } from '../harness/trial.mjs';

export default async function latency() {
  async function measure(server, requests) {
    const { p50, p99 } = await warmRate(server, requests.slice(100), { connections: 1, seconds: 2 });
    const sparse = await steady(server.port, requests.values(), { perSecond: 25, seconds: 3 });
    return { p50, p99, sparse: median(sparse) };
  }
  const results = await interleave([CEILING, ...BY_STORE], measure, { prepare: () => deliveries(30_000) });
  table(
    'Acknowledgement with one sender, ms',
    ['Contender', 'Back to back, median', 'Back to back, p99', '25 a second, median'],
    results.map(({ name, p50, p99, sparse }) => [name, ms(p50), ms(p99), ms(sparse)]),
  );
}
