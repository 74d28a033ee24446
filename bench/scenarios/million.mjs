// A store with a million finished events: the dashboard's calls over HTTP, the rate, and memory.
import assert from 'node:assert/strict';
import { redisCommand } from '../../tests/support/servers.ts';
import { timed } from '../harness/load.mjs';
import { atMost, byColumn, median } from '../harness/report.mjs';
import { scaled } from '../harness/settings.mjs';
import { deliveryRate, interleave, onEachStore, untilHandled } from '../harness/trial.mjs';

const EVENTS = scaled(1_000_000);

async function call(server, query) {
  const response = await fetch(`http://127.0.0.1:${server.port}/inbox?${new URLSearchParams(query)}`);
  const text = await response.text();
  assert.equal(response.status, 200, text);
  return JSON.parse(text);
}

async function timeDashboard(server, oldKey) {
  const finds =
    (count) =>
    ({ items, cursor }) =>
      items.length === count && cursor === null;
  const calls = {
    overview: [{ api: 'overview' }, ({ counts }) => counts.done === EVENTS],
    list: [{ api: 'list' }, ({ items }) => items.length === Math.min(EVENTS, 50)],
    dead: [{ api: 'list', state: 'dead' }, finds(0)],
    entry: [{ api: 'entry', key: oldKey }, ({ key }) => key === oldKey],
    byId: [{ api: 'list', search: oldKey.slice('job:'.length) }, finds(1)],
    noMatch: [{ api: 'list', search: 'no such text' }, finds(0)],
  };
  const figures = {};
  for (const [name, [query, isRight]] of Object.entries(calls)) {
    const ask = async () =>
      assert.ok(isRight(await call(server, query)), `The answer to "${name}" is wrong.`);
    figures[name] = median([await timed(ask), await timed(ask), await timed(ask)]);
  }
  // A search that gave up early would find nothing quickly too.
  assert.ok(
    finds(1)(await call(server, { api: 'list', search: oldKey.slice(-20) })),
    'Part of a key must find it.',
  );
  return figures;
}

async function redisBytes({ database, sent }) {
  return /used_memory:(\d+)/.exec(await redisCommand(database.url, 'INFO', 'memory'))[1] / sent;
}

async function measure(server) {
  const fill = (count) => untilHandled(server, count, () => server.ask('fill', count));
  await fill(1);
  const [oldest] = (await call(server, { api: 'list' })).items;
  while (server.sent < EVENTS) await fill(Math.min(50_000, EVENTS - server.sent));
  await server.ask('finished', EVENTS);
  const figures = await timeDashboard(server, oldest.key);
  Object.assign(figures, await deliveryRate(server), { memoryMb: await server.ask('memoryMb') });
  if (server.contender.store !== 'redis') return figures;
  const eventBytes = await redisBytes(server);
  await server.ask('prune');
  return { ...figures, eventBytes, keyBytes: await redisBytes(server) };
}

export default async function million() {
  const results = await interleave(onEachStore({ concurrency: 100, hasDashboard: true }), measure);
  const events = `${EVENTS.toLocaleString('en')} events`;
  for (const { name, noMatch } of Object.values(results))
    atMost(`ms to find nothing in ${events}, ${name}`, noMatch, 1_000);
  return byColumn(events, results, {
    overview: 'Dashboard overview, ms',
    list: 'First page, ms',
    dead: 'Dead events, ms',
    entry: 'One event, ms',
    byId: 'Search by id, ms',
    noMatch: 'Search, no match, ms',
    perSecond: 'Events/s',
    memoryMb: 'Memory, MB',
    eventBytes: 'Bytes an event',
    keyBytes: 'Once pruned',
  });
}
