// The round trips to the database that each call waits for.
import assert from 'node:assert/strict';
import { atMost, byColumn } from '../harness/report.mjs';
import { interleave, onEachStore } from '../harness/trial.mjs';

const EVENTS = 5;

async function measure(server) {
  const trips = await server.ask('trips');
  server.sent = EVENTS;
  if (trips.transaction)
    assert.deepEqual(await server.database.ledger(), { rows: 2 * EVENTS, items: EVENTS });
  return trips;
}

export default async function trips() {
  const contenders = onEachStore({ work: 'trips', events: EVENTS }).filter(({ store }) => store !== 'sqlite');
  const results = await interleave(contenders, measure);
  for (const { name, acknowledgement } of Object.values(results))
    atMost(`Round trips for an acknowledgement, ${name}`, acknowledgement, 1);
  return byColumn('Round trips', results, {
    acknowledgement: 'Acknowledgement',
    step: '`ctx.step`',
    transaction: '`ctx.transaction`',
    stepTx: '`ctx.step`, `tx`',
  });
}
