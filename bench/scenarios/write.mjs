// One exactly-once INSERT for each event, by `ctx.transaction` at the default concurrency.
import { VERSUS, versus } from '../harness/report.mjs';
import { deliveryRate, interleave, LIMIT } from '../harness/trial.mjs';

export default async function write() {
  const contenders = [
    { name: 'ours' },
    LIMIT,
    { name: 'pg-boss', peer: 'pg-boss' },
    { name: 'DBOS', peer: 'dbos' },
  ];
  const results = await interleave(
    contenders.map((each) => ({ ...each, store: 'postgres', work: 'write' })),
    deliveryRate,
    3,
  );
  const row = (peer, floor, goal) => versus('`ctx.transaction`', results.ours, results[peer], floor, goal);
  return [
    ['Exactly-once write', ...VERSUS],
    ...row('inline', 0.65, 0.8),
    ...row('pg-boss', 2, 3),
    ...row('DBOS', 4, 6),
  ];
}
