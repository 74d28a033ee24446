// An empty handler on SQLite, behind each adapter.
import { byColumn } from '../harness/report.mjs';
import { deliveryRate, interleave } from '../harness/trial.mjs';
import { frameworks } from '../server/frameworks.mjs';

export default async function adapters() {
  const contenders = Object.keys(frameworks).map((name) => ({
    name,
    framework: name,
    store: 'sqlite',
    concurrency: 100,
  }));
  return byColumn('Adapter', await interleave(contenders, deliveryRate), { perSecond: 'Events/s' });
}
