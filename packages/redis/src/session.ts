import {
  type InsertResult,
  newestFirst,
  packBodies,
  QUEUE_STATES,
  type State,
  type StoreSession,
} from '@org/sume-core/store';
import type { RunScript } from './scripts.js';
import { parseRows, toListedRow, toRow } from './wire.js';

type Found = [index: number, duplicateOf: Buffer | null, meta: Buffer | null];
type Time = number | null;

/** Null is sent as `false`, which Lua can keep in an array. */
export const createOperations = (run: RunScript): Omit<StoreSession, 'close'> => ({
  async commit({ inserts, lease, updates }) {
    const { bytes, offsets } = packBodies(inserts);
    const input = [
      inserts.map((row, index) => [
        row.key,
        row.type,
        row.source,
        row.trace ?? false,
        offsets[index],
        row.body.length,
      ]),
      updates.map((row) => [
        row.key,
        row.token,
        row.state,
        row.dueInMs ?? false,
        row.attempts,
        row.suspicion,
        row.error ?? false,
      ]),
      lease.token,
      lease.leaseMs,
      lease.count,
    ];
    const [now, found, refused] = await run<[number, Found[], number[]]>('commit', input, bytes);
    const inserted = inserts.map((): InsertResult => ({ stored: true, meta: null }));
    for (const [index, state, meta] of found) {
      inserted[index] = state
        ? { stored: false, state: state.toString() as State }
        : { stored: true, meta: meta?.toString() ?? null };
    }
    const updated = updates.map(() => true);
    for (const index of refused) updated[index] = false;
    return { now, inserted, updated };
  },

  async claim({ queue, limit, token, leaseMs, adopt }) {
    const to = queue === 'events' ? 'running' : 'expected';
    const input = [QUEUE_STATES[queue], to, limit, token, leaseMs, adopt?.types ?? [], adopt?.withinMs ?? 0];
    const [now, nextDueAt, rows, bodies] = await run<[number, Time, Buffer, (Buffer | null)[]]>(
      'claim',
      input,
    );
    const claims = parseRows(rows).map((row, index) =>
      Object.assign(toRow(row, bodies[index]), { lapsed: row[2] === true }),
    );
    return { now, nextDueAt, claims };
  },

  async expect(expectations) {
    const { bytes, offsets } = packBodies(expectations);
    const input = expectations.map((row, index) => [
      row.key,
      row.meta ?? false,
      row.dueInMs,
      offsets[index],
      row.body.length,
    ]);
    await run('expect', input, bytes);
  },

  async get(key) {
    const found = await run<[Buffer, Buffer | null] | null>('get', [key]);
    return found ? toRow(JSON.parse(found[0].toString()), found[1]) : undefined;
  },

  async list({ states, since, until, after, limit }) {
    const cursor = after && after.receivedAt < until ? after : undefined;
    const rows = parseRows(
      await run('list', [states, since, cursor?.receivedAt ?? until, cursor !== undefined, limit]),
    );
    const unseen = rows
      .map(toListedRow)
      .filter((row) => row.receivedAt !== cursor?.receivedAt || row.tiebreak < cursor.tiebreak);
    return newestFirst(unseen, limit);
  },

  move: (keys, from, to) => run('move', [keys, from, to]),

  prune: (olderThanMs, limit) => run('prune', [olderThanMs, limit]),

  async summary() {
    const [now, counts, oldestPendingAt, eventsDueAt, expectationsDueAt] = await run<
      [number, Buffer, Time, Time, Time]
    >('summary', []);
    return { now, counts: JSON.parse(counts.toString()), oldestPendingAt, eventsDueAt, expectationsDueAt };
  },

  activity: async (hours) =>
    (await run<[number, number, number][]>('activity', [hours])).map(([hour, arrived, failed]) => ({
      hour,
      arrived,
      failed,
    })),

  async bookmark() {
    const [now, value] = await run<[number, Buffer | null]>('bookmark', []);
    return { now, value: value?.toString() ?? null };
  },

  swapBookmark: async (from, to) => (await run('swapBookmark', [from ?? false, to])) === 1,
});
