// Stores in format 1, and what they must hold once they are migrated.
import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { STATES } from '@org/sume-core/store';
import { jobCompleted } from '@org/sume-testing';
import { inject, type TestContext } from 'vitest';
import { listAll, OPEN, type Place } from '../faults/harness/holdings.ts';
import { openStore } from '../support/open-store.mjs';
import { sql, startRedis } from '../support/servers.ts';
import { scratchPath } from '../support/stores.ts';
import { NAME } from './contents.ts';
import { DUMPS } from './dumps.ts';
import * as released from './released/index.mjs';

const EMPTY = {
  sqlite() {
    const file = scratchPath();
    mkdirSync(dirname(file));
    return file;
  },
  async postgres() {
    const url = new URL(`/${randomUUID()}`, inject('shared').postgres);
    await sql(inject('shared').postgres, `CREATE DATABASE "${url.pathname.slice(1)}"`);
    return url.href;
  },
  async redis(context: TestContext) {
    const server = await startRedis();
    context.onTestFinished(() => server.remove());
    return server.url;
  },
};

export async function emptyPlace(context: TestContext, kind: string): Promise<Place> {
  return { kind, location: await EMPTY[kind](context), name: NAME };
}

export async function restoreFixture(context: TestContext, kind: string): Promise<Place> {
  const place = await emptyPlace(context, kind);
  const { file, load } = DUMPS[kind];
  await load(place.location, readFileSync(new URL(`v1/${file}`, import.meta.url), 'utf8'));
  return place;
}

export async function withSession<T>(store, { name }: Place, use: (session) => Promise<T>): Promise<T> {
  const session = await store.open({ ...OPEN, name });
  return use(session).finally(() => session.close());
}

/** Has the released code store `count` events, spread over the states, and some expectations. */
export const fillOld = (place: Place, count: number) =>
  withSession(released.openStore(place), place, async (session) => {
    const lease = { token: 7, leaseMs: 3_600_000, count: 500 };
    const dueInMs = { done: 0, pending: lease.leaseMs, running: lease.leaseMs, dead: null, unhandled: null };
    for (let first = 0; first < count; first += lease.count) {
      const inserts = Array.from({ length: lease.count }, (_, n) => ({
        ...{ key: `job:old_${first + n}`, type: 'job.completed', source: 'webhook', trace: null },
        body: Buffer.from(JSON.stringify(jobCompleted({ id: `old_${first + n}` }))),
      }));
      const updates = inserts.map(({ key }, n) => {
        const state = Object.keys(dueInMs)[n % 8] ?? 'done';
        const counts = { attempts: n % 5, suspicion: n % 3, error: n % 7 ? null : `Error ${n}` };
        return { key, token: lease.token, state, dueInMs: dueInMs[state], ...counts };
      });
      const expectation = { body: Buffer.from('{}'), meta: `${first}`, dueInMs: lease.leaseMs };
      await session.expect([inserts[0].key, `job:awaited_${first}`].map((key) => ({ ...expectation, key })));
      await session.commit({ inserts, lease, updates: [] });
      await session.commit({ inserts: [], lease, updates });
      if (first === 0) await session.prune(0, 100);
    }
  });

const textOf = (body: Uint8Array | null) => body && Buffer.from(body).toString('latin1');

/** What a row of format 1 becomes. */
function migrated({ suspicion, body, ...old }) {
  const { key, state, type, source, attempts, error, meta, trace, receivedAt, dueAt } = old;
  const hasEnded = state === 'done' || state === 'discarded';
  const isPruned = hasEnded && dueAt === null;
  return {
    ...{ key, kind: 'event', state, type, source, attempts, receivedAt, body: textOf(body) },
    ...(isPruned ? { error: null, meta: null, trace: null } : { error, meta, trace }),
    ...(hasEnded ? { dueAt: null, endedAt: dueAt } : { dueAt, endedAt: null }),
    lapses: type ? Math.min(suspicion, 1) : 0,
    history: !type && suspicion && !isPruned ? JSON.stringify({ failedPolls: suspicion }) : null,
    expectedAt: !type || meta ? receivedAt : null,
    ...{ link: null, sentAt: null, isErased: false, steps: [] },
  };
}

const byKey = (a, b) => (a.key < b.key ? -1 : 1);
const filled = (counts) =>
  Object.fromEntries(STATES.flatMap((one) => (counts[one] ? [[one, counts[one]]] : [])));
const activityOf = async (session) => (await session.activity(24)).sort((a, b) => a.hour - b.hour);

async function inChunks(rows: { key: string }[], get: (keys: string[]) => Promise<object[]>) {
  const found = [];
  for (let first = 0; first < rows.length; first += 500)
    found.push(...(await get(rows.slice(first, first + 500).map(({ key }) => key))));
  return found.sort(byKey);
}

/** What the released code reads from a store, as today's code must read it after the migration. */
export const readOld = (place: Place) =>
  withSession(released.openStore(place), place, async (session) => {
    const rows = await inChunks(await listAll(session), (keys) =>
      Promise.all(keys.map((key) => session.get(key))),
    );
    const { value: discovery } = await session.bookmark();
    return {
      rows: rows.map(migrated),
      counts: filled((await session.summary()).counts),
      activity: await activityOf(session),
      notes: discovery === null ? {} : { discovery },
      createdAt: 0,
    };
  });

export const readNew = (place: Place) =>
  withSession(openStore(place), place, async (session) => {
    const rows = await inChunks(await listAll(session), (keys) => session.get(keys));
    const { counts, notes, createdAt } = await session.summary();
    return {
      rows: rows.map((row) => ({ ...row, body: textOf(row.body) })),
      counts: filled(counts.event),
      activity: await activityOf(session),
      notes: notes.discovery === undefined ? {} : { discovery: notes.discovery },
      createdAt,
    };
  });
