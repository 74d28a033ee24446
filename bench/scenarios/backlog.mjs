import { deliveries } from '../harness/deliveries.mjs';
import { flood } from '../harness/load.mjs';
import { table, times, whole } from '../harness/report.mjs';
import { BY_STORE, interleave, oursOn } from '../harness/trial.mjs';

const BACKLOG = 200_000;

export default async function backlog() {
  async function measure(server) {
    // In parts, so that no signature is stale by the time a slow peer gets to it.
    for (let sent = 0; sent < BACKLOG; sent += 50_000) await flood(server.port, deliveries(50_000).values());
    const startedAt = performance.now();
    await server.ask('work');
    const handled = await server.ask('handled', BACKLOG, 30_000);
    return { perSecond: (handled * 1000) / (performance.now() - startedAt) };
  }
  // Both pg-boss contenders have the same worker.
  const contenders = BY_STORE.filter(({ name }) => name !== 'pg-boss').map((each) => ({
    ...each,
    name: each.isBatched ? 'pg-boss' : each.name,
    isPaused: true,
  }));
  const results = await interleave(contenders, measure, { rounds: 1 });
  table(
    'Draining a backlog of 200,000',
    ['Contender', 'Events/s', 'Ours is'],
    results.map(({ name, store, peer, perSecond }) => [
      name,
      whole(perSecond),
      peer ? times(oursOn(results, store)?.perSecond, perSecond) : '',
    ]),
  );
}
