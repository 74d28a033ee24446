// The whole job: stored, sent to Sume, its webhook received, and one exactly-once INSERT of its order.
import assert from 'node:assert/strict';
import { VERSUS, versus } from '../harness/report.mjs';
import { interleave, rateOf, untilHandled } from '../harness/trial.mjs';

async function measure(server) {
  const perSecond = await rateOf((count) => untilHandled(server, count, () => server.ask('submit', count)));
  const { submits, lookups } = await server.sume.ask('counts');
  assert.equal(submits, server.sent, 'Each job must be sent once.');
  return { perSecond, lookupsPerJob: lookups / submits };
}

export default async function job() {
  const contenders = [{ name: 'ours' }, { name: 'pg-boss', peer: 'pg-boss' }, { name: 'DBOS', peer: 'dbos' }];
  const results = await interleave(
    contenders.map((each) => ({ ...each, store: 'postgres', work: 'write', isWholeJob: true })),
    measure,
    3,
  );
  const rows = ['pg-boss', 'DBOS'].flatMap((peer) => versus('`submitJob`', results.ours, results[peer], 2));
  return [['Whole job', ...VERSUS], ...rows];
}
