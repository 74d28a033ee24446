import {
  HOUR_MS,
  KINDS,
  newestFirst,
  QUEUES,
  type Row,
  STATES,
  type State,
  type StoreSession,
  type Summary,
  type Topic,
} from '@org/sume-core/store';
import { earliest, type MemoryRow, type Space, visible } from './space.js';

function brief(row: MemoryRow): Row {
  const { key, kind, state, type, source, attempts, error, receivedAt, dueAt, endedAt, link } = row;
  return { key, kind, state, type, source, attempts, error, receivedAt, dueAt, endedAt, link };
}

const tabulate = <K extends string, V>(keys: readonly K[], value: (key: K) => V) =>
  Object.fromEntries(keys.map((key) => [key, value(key)])) as Record<K, V>;

export function sessionOn(space: Space, clock: () => number): StoreSession {
  let own = (_topic: Topic) => {};
  const find = (keys: readonly string[]) => keys.flatMap((key) => space.rows.get(key) ?? []);
  const unpruned = (states: State[]) =>
    KINDS.flatMap((kind) => space.inStates(kind, states)).filter((row) => !row.isPruned);

  return {
    async insert(events) {
      const now = clock();
      const results = events.map((event) => space.insert(event, now));
      return { now, results, hasUnansweredSend: space.hasUnansweredSend };
    },
    async expect(expectations) {
      const now = clock();
      for (const expectation of expectations) space.expect(expectation, now);
    },
    async submit(submissions) {
      const now = clock();
      return submissions.map((submission) => space.submit(submission, now));
    },
    async commit(updates, requests) {
      const now = clock();
      const applied = updates.map((update) => space.update(update, now));
      const claimed = requests.map((request) => ({
        claims: space.claim(request, now),
        nextDueAt: space.dueAt(request.queue),
      }));
      return { now, applied, claimed, hasUnansweredSend: space.hasUnansweredSend };
    },
    readSteps: async (steps) => steps.map((step) => space.readStep(step)),
    writeSteps: async (steps) => steps.map((step) => space.writeStep(step, step.result, clock())),

    get: async (keys) =>
      find(keys).map((row) => ({ ...visible(row), isErased: row.isErased, steps: space.stepsOf(row) })),
    peek: async (keys) => find(keys).map(brief),
    async list({ kind, states, since, until, after, limit }) {
      const rows = space
        .inStates(kind, states)
        .filter(({ receivedAt }) => receivedAt >= since && receivedAt < until)
        .filter(
          ({ receivedAt, key }) =>
            !after ||
            receivedAt < after.receivedAt ||
            (receivedAt === after.receivedAt && key < after.tiebreak),
        );
      return newestFirst(
        rows.map((row) => ({ ...brief(row), tiebreak: row.key })),
        limit,
      );
    },
    search: async (text, limit) =>
      [...space.rows.values()]
        .filter(({ key, error }) => [key, error].some((field) => field?.toLowerCase().includes(text)))
        .slice(0, limit)
        .map(({ key }) => key),
    async endedSince(since, limit) {
      const ended = unpruned(['done', 'dead', 'discarded', 'lost']).filter(
        (row) => (row.endedAt ?? 0) >= since,
      );
      return { now: clock(), keys: ended.slice(0, limit).map(({ key }) => key) };
    },
    summary: async () => ({
      now: clock(),
      createdAt: space.createdAt,
      counts: tabulate(KINDS, (kind) => tabulate(STATES, (state) => space.count(kind, state))),
      oldestPendingAt: earliest(space.inStates('event', ['pending']).map((row) => row.receivedAt)),
      dueAt: tabulate(Object.keys(QUEUES) as (keyof Summary['dueAt'])[], (queue) => space.dueAt(queue)),
      notes: Object.fromEntries(space.notes),
    }),
    activity: async (hours) =>
      [...space.hours.values()]
        .filter(({ hour }) => hour > Math.floor(clock() / HOUR_MS) - hours)
        .map((entry) => ({ ...entry })),

    async move(keys, from, state, link) {
      const now = clock();
      const rows = find(keys).filter((row) => from.includes(row.state) && !row.isPruned && !row.isErased);
      const fields =
        state === 'pending' || state === 'expected'
          ? { attempts: 0, lapses: 0, dueAt: now, endedAt: null }
          : { dueAt: null, endedAt: now };
      const linked = link === undefined ? {} : { link, sentAt: null };
      for (const row of rows) space.put({ ...row, ...fields, ...linked, state, token: null });
      return rows.length;
    },
    erase: async (key) => space.erase(key, clock()),
    async prune(olderThanMs, limit) {
      const before = clock() - olderThanMs;
      const old = unpruned(['done', 'discarded']).filter((row) => (row.endedAt ?? 0) <= before);
      return old.slice(0, limit).map((row) => space.strip({ ...row, sentAt: null, isPruned: true })).length;
    },
    async swapNote(name, from, to) {
      if ((space.notes.get(name) ?? null) !== from) return false;
      space.notes.set(name, to);
      return true;
    },

    check: async () => ({ unsafe: null }),
    notify(topic) {
      for (const listener of space.listeners) if (listener !== own) listener(topic);
    },
    watch(listener) {
      own = listener;
      space.listeners.add(listener);
    },
    async close() {
      space.listeners.delete(own);
    },
  };
}
