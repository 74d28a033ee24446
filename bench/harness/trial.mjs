import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '../../tests/support/server-process.ts';
import { newDatabase } from './databases.mjs';
import { deliveries } from './deliveries.mjs';
import { atPort } from './link.mjs';
import { flood, timed } from './load.mjs';
import { startProcess } from './processes.mjs';
import { figure, median, printProfiles } from './report.mjs';
import { STORES, settings } from './settings.mjs';

export const CEILING = { name: 'storing nothing', peer: 'discard' };
export const LIMIT = { name: 'inline', store: 'postgres', peer: 'inline', work: 'write' };

/** Our contender on each store. */
export const onEachStore = (options) =>
  Object.entries(STORES).map(([store, name]) => ({ name, store, ...options }));

function profileFolder({ name }) {
  mkdirSync(settings.profile, { recursive: true });
  return mkdtempSync(join(settings.profile, `${name.replace(/\W+/g, '-')}-`));
}

/** Runs `measure` against a new server process on a new database. */
async function trial(contender, measure) {
  const started = [];
  const start = async (...args) => {
    started.unshift(await startProcess(...args));
    return started[0];
  };
  const database = await newDatabase(contender.store);
  const profile = settings.profile && profileFolder(contender);
  try {
    const { delayMs, isWholeJob } = contender;
    const link = delayMs && (await start('./link.mjs', { url: database.url, delayMs }));
    const sume = isWholeJob && (await start('./sume.mjs', {}));
    const config = {
      ...contender,
      profile,
      port: await freePort(),
      location: link ? atPort(database.url, link.port) : database?.url,
      sumeUrl: sume && `http://127.0.0.1:${sume.port}`,
    };
    const server = await start('../server/main.mjs', config);
    if (sume) await sume.ask('connect', server.port);
    const figures = await measure(Object.assign(server, { contender, database, sume, sent: 0 }));
    if (profile) await server.ask('saveProfiles');
    await checkWork(server);
    return figures;
  } finally {
    // Sume goes first, as it fails if a webhook goes unanswered.
    for (const each of contender.isWholeJob ? started.toReversed() : started) await each.stop();
    await database?.remove();
    if (profile) printProfiles(profile);
  }
}

/** Whatever was sent must have been handled once, recorded as finished, and written once. */
async function checkWork({ ask, sent, contender, database }) {
  assert.equal(await ask('finished', sent), sent, 'The queue must record each event as finished.');
  assert.equal(await ask('handled', sent), sent, 'Each event must be handled once.');
  if (contender.work === 'write')
    assert.deepEqual(await database.ledger(), { rows: sent, items: sent }, 'Each event must write one row.');
}

/** Times `send`, which starts `count` events, until the last of them has been handled. */
export function untilHandled(server, count, send) {
  server.sent += count;
  return timed(async () => {
    await send();
    assert.equal(await server.ask('handled', server.sent), server.sent, 'Each event must be handled once.');
  });
}

export function deliver(server, count) {
  const requests = deliveries(count);
  return untilHandled(server, count, () => flood(server.port, requests));
}

/**
 * `run(count)` resolves to the milliseconds that it took. The warm-up finds the count that takes the time that
 * was asked for. Sending for a set time instead would leave a queue with many times that to work off.
 */
export async function rateOf(run, seconds = settings.seconds) {
  let perMs = 0;
  for (let spentMs = 0, count = 64; spentMs < seconds * 500; ) {
    const tookMs = await run(count);
    spentMs += tookMs;
    perMs = Math.max(perMs, count / tookMs);
    count = Math.max(64, Math.ceil(Math.min(count * 4, perMs * seconds * 200)));
  }
  const count = Math.max(64, Math.ceil(perMs * seconds * 1000));
  return (count * 1000) / (await run(count));
}

export const deliveryRate = async (server) => ({
  perSecond: await rateOf((count) => deliver(server, count)),
});

const isChosen = ({ name, store, peer }) =>
  settings.only.test(name) &&
  !(settings.ours && peer) &&
  (!settings.store || !store || store === settings.store);

/**
 * Measures each contender once in each round, so that drift in the machine hits them all. Returns them by
 * name, each with the median of every figure. One that fails a trial is left out, and fails the run.
 */
export async function interleave(all, measure, usualRounds = 1) {
  const samples = new Map(all.filter(isChosen).map((contender) => [contender, []]));
  const rounds = settings.rounds ?? usualRounds;
  for (let round = 1; round <= rounds; round += 1) {
    for (const [contender, taken] of samples) {
      try {
        taken.push(await trial(contender, measure));
        const shown = Object.entries(taken.at(-1)).map(([name, value]) => `${name} ${figure(value)}`);
        console.error(`  ${round}/${rounds} ${contender.name}: ${shown.join(', ')}`);
      } catch (error) {
        console.error(`  ${round}/${rounds} ${contender.name} FAILED:`, error);
        samples.delete(contender);
        process.exitCode = 1;
      }
    }
  }
  const results = [...samples].map(([contender, taken]) => {
    const medians = Object.keys(taken[0]).map((name) => [name, median(taken.map((each) => each[name]))]);
    return [contender.name, { ...contender, ...Object.fromEntries(medians) }];
  });
  return Object.fromEntries(results);
}
