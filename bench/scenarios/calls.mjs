// How fast each call stores its row, from 64 callers in the app's process, with no worker and no HTTP.
import assert from 'node:assert/strict';
import { byColumn } from '../harness/report.mjs';
import { settings } from '../harness/settings.mjs';
import { interleave, onEachStore, rateOf } from '../harness/trial.mjs';

const CALLS = { receive: '`receive`', submitJob: '`submitJob`', expectJob: '`expectJob`' };

async function measure(server) {
  const [rates, made] = [{}, {}];
  for (const name of Object.keys(CALLS)) {
    rates[name] = await rateOf((count) => {
      made[name] = (made[name] ?? 0) + count;
      return server.ask('timeCalls', name, count);
    }, settings.seconds / 2);
  }
  const { counts, submissions } = await server.ask('backlog');
  const stored = {
    receive: counts.pending + counts.unhandled,
    submitJob: submissions.pending,
    expectJob: counts.expected,
  };
  assert.deepEqual(stored, made, 'Each call must store one row.');
  return rates;
}

export default async function calls() {
  // `submitJob` needs a Sume to be named, though nothing is sent to it here.
  return byColumn(
    'Stored/s',
    await interleave(onEachStore({ isPaused: true, isWholeJob: true }), measure),
    CALLS,
  );
}
