import { randomUUID } from 'node:crypto';
import { deliveries, httpRequest, jobBody } from '../harness/deliveries.mjs';
import { ms, table, times, whole } from '../harness/report.mjs';
import { handledRate, interleave, OURS, warmRate } from '../harness/trial.mjs';

const OPEN = 100_000;

/** The reconciler is on, but nothing falls due during the run, so no call leaves the process. */
const reconcile = { apiKey: 'unused', baseUrl: 'http://127.0.0.1:1', firstPollMs: 3_600_000 };

export default async function expectations() {
  async function measure(server) {
    const plain = await warmRate(server, deliveries(60_000));
    const ids = Array.from({ length: OPEN }, () => `job_${randomUUID()}`);
    const startedAt = performance.now();
    await server.ask('expect', ids);
    const expectRate = (OPEN * 1000) / (performance.now() - startedAt);
    const { statsMs } = await server.ask('timeReads');
    const awaited = ids.slice(0, 45_000).map((id) => httpRequest(jobBody(700, id)));
    const closing = await handledRate(server, awaited.values(), {});
    return { expectRate, statsMs, plainRate: plain.perSecond, closingRate: closing.perSecond };
  }
  const results = await interleave(
    OURS.map((each) => ({ ...each, reconcile })),
    measure,
  );
  table(
    'With 100,000 open expectations',
    ['Store', 'expectJob calls/s', 'Expected events/s', 'Beside unexpected events', 'stats(), ms'],
    results.map((result) => [
      result.store,
      whole(result.expectRate),
      whole(result.closingRate),
      times(result.closingRate, result.plainRate),
      ms(result.statsMs),
    ]),
  );
}
