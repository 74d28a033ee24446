// A worker starts on events that were stored while there was none.
import { sql } from '../../tests/support/servers.ts';
import { VERSUS, versus } from '../harness/report.mjs';
import { scaled } from '../harness/settings.mjs';
import { interleave, untilHandled } from '../harness/trial.mjs';

async function measure(server) {
  const count = scaled(100_000);
  await server.ask('fill', count);
  // Autovacuum would have done this while a real backlog grew.
  await sql(server.database.url, 'ANALYZE');
  return { perSecond: (count * 1000) / (await untilHandled(server, count, () => server.ask('work'))) };
}

export default async function backlog() {
  const contenders = [{ name: 'ours' }, { name: 'graphile-worker', peer: 'graphile-worker' }];
  const results = await interleave(
    contenders.map((each) => ({ ...each, store: 'postgres', concurrency: 100, isPaused: true })),
    measure,
    3,
  );
  const work = `${scaled(100_000).toLocaleString('en')} events`;
  return [['Backlog', ...VERSUS], ...versus(work, results.ours, results['graphile-worker'], 1)];
}
