// What each feature of a handler costs, at the default concurrency.
import assert from 'node:assert/strict';
import { httpRequest, jobBody, newJobId } from '../harness/deliveries.mjs';
import { flood } from '../harness/load.mjs';
import { byColumn } from '../harness/report.mjs';
import { STORES, scaled } from '../harness/settings.mjs';
import { deliveryRate, interleave, LIMIT, onEachStore, untilHandled } from '../harness/trial.mjs';

const WAITERS = scaled(10_000);

async function measure(server) {
  const { perSecond } = await deliveryRate(server);
  const { label, work } = server.contender;
  if (work === 'steps') assert.equal(await server.ask('steps'), 5, 'Each step must be recorded.');
  if (work !== 'empty') return { [label]: perSecond };

  const ids = Array.from({ length: WAITERS }, newJobId);
  const requests = ids.map((id) => httpRequest(jobBody(id)));
  await server.ask('startWaiting', ids);
  const tookMs = await untilHandled(server, WAITERS, async () => {
    await flood(server.port, requests);
    assert.equal(await server.ask('waited'), WAITERS, 'Each caller must be told that its event is done.');
  });
  return { empty: perSecond, waiting: (WAITERS * 1000) / tookMs };
}

export default async function handlers() {
  const contenders = [
    ...['empty', 'steps', 'several'].flatMap((work) => onEachStore({ work, label: work })),
    { store: 'sqlite', work: 'write', label: 'transaction' },
    { ...LIMIT, store: 'sqlite', label: 'inline' },
  ].map((each) => ({ ...each, name: `${STORES[each.store]} ${each.label}` }));
  const byStore = {};
  for (const result of Object.values(await interleave(contenders, measure)))
    byStore[result.store] = { ...byStore[result.store], ...result, name: STORES[result.store] };
  return byColumn('Events/s', byStore, {
    empty: 'Empty handler',
    steps: 'Five steps',
    several: 'Three handlers',
    waiting: `${WAITERS.toLocaleString('en')} \`waitFor\` callers`,
    transaction: '`ctx.transaction`',
    inline: 'Inline',
  });
}
