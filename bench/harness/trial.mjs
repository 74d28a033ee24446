import assert from 'node:assert/strict';
import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPostgres, startRedis } from '../../tests/support/servers.ts';
import { flood } from './load.mjs';
import { median, quantile } from './report.mjs';

/** From the command line. */
export const settings = {};

export const CEILING = { name: 'verify and discard' };
export const OURS = ['sqlite', 'postgres', 'redis'].map((store) => ({ name: `ours on ${store}`, store }));
export const PEERS = [
  { name: 'plainjob', store: 'sqlite', peer: 'plainjob' },
  { name: 'graphile-worker', store: 'postgres', peer: 'graphile-worker' },
  { name: 'pg-boss', store: 'postgres', peer: 'pg-boss' },
  { name: 'pg-boss, inserts batched by hand', store: 'postgres', peer: 'pg-boss', isBatched: true },
  { name: 'BullMQ', store: 'redis', peer: 'bullmq' },
];

function startDatabase(store) {
  if (store === 'postgres') return startPostgres();
  if (store === 'redis') return startRedis();
  const dir = mkdtempSync(join(tmpdir(), 'sume-bench-'));
  return { url: join(dir, 'bench.db'), remove: () => rmSync(dir, { recursive: true }) };
}

/** Runs `work` against a new server process on a new database. */
export async function withServer(contender, work) {
  const database = await startDatabase(contender.store);
  execFileSync('sync');
  const config = { framework: 'fastify', concurrency: 100, ...contender, location: database.url };
  const execArgv = [...(contender.nodeFlags ?? [])];
  if (settings.profile) execArgv.push('--cpu-prof', `--cpu-prof-dir=${settings.profile}`);
  const child = fork(new URL('../server/main.mjs', import.meta.url), [JSON.stringify(config)], { execArgv });
  const exited = once(child, 'exit');
  const answer = async () => {
    const died = exited.then(() => Promise.reject(new Error(`${contender.name} exited.`)));
    return (await Promise.race([once(child, 'message'), died]))[0].value;
  };
  try {
    const ask = (...command) => {
      child.send(command);
      return answer();
    };
    return await work({ port: await answer(), ask, location: database.url });
  } finally {
    if (child.connected) child.disconnect();
    await exited;
    await database.remove();
  }
}

/** Sends deliveries, and stops the clock only when every one has been handled too. */
export async function handledRate(server, requests, { isHandled = true, ...load }) {
  const before = await server.ask('handled', 0);
  const startedAt = performance.now();
  const latencies = await flood(server.port, requests, load);
  const expected = before + latencies.length;
  if (isHandled) assert.equal(await server.ask('handled', expected), expected, 'Each must be handled once.');
  const perSecond = (latencies.length * 1000) / (performance.now() - startedAt);
  return { perSecond, p50: median(latencies), p99: quantile(latencies, 0.99) };
}

/** Warms the server up for a second on at most a quarter of `requests`, then measures on the rest. */
export async function warmRate(server, requests, load = {}) {
  const split = Math.floor(requests.length / 4);
  await handledRate(server, requests.slice(0, split).values(), { ...load, seconds: 1 });
  return handledRate(server, requests.slice(split).values(), { seconds: settings.seconds, ...load });
}

/**
 * Measures each contender once in each round, so that drift in the machine hits them all. Returns
 * the contenders, each with the median of every figure. `prepare` makes a round's input.
 */
export async function interleave(all, measure, { prepare = () => {}, rounds = settings.rounds } = {}) {
  const contenders = all.filter(({ name }) => settings.only.test(name));
  const samples = contenders.map(() => []);
  for (let round = 1; round <= rounds && contenders.length > 0; round += 1) {
    const input = prepare();
    for (const [index, contender] of contenders.entries()) {
      const figures = await withServer(contender, (server) => measure(server, input, contender));
      const shown = Object.entries(figures).map(([name, value]) => `${name} ${+value.toPrecision(4)}`);
      console.error(`  ${round}/${rounds} ${contender.name}: ${shown.join(', ')}`);
      samples[index].push(figures);
    }
  }
  return contenders.map((contender, index) => {
    const medians = Object.keys(samples[index][0]).map((name) => [
      name,
      median(samples[index].map((sample) => sample[name])),
    ]);
    return { ...contender, ...Object.fromEntries(medians) };
  });
}

export const oursOn = (results, store) => results.find((result) => result.store === store && !result.peer);

/** Ours first, then its peers, store by store. */
export const BY_STORE = OURS.flatMap((ours) => [ours, ...PEERS.filter((peer) => peer.store === ours.store)]);
