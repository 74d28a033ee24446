import { SumeError } from '@org/sume-core';
import {
  type Committed,
  type InsertResult,
  type Kind,
  QUEUES,
  STORE_TIMEOUT_MS,
  type State,
  type StoreSession,
  type Summary,
  stepBusy,
} from '@org/sume-core/store';
import { WriteCheck } from './check.js';
import {
  decodeClaim,
  decodeRow,
  decodeStatus,
  encodeRequests,
  encodeRows,
  encodeUpdates,
  eventFields,
  expectationFields,
  submissionFields,
} from './encode.js';
import { LOCK_TIMEOUT, sqlState } from './errors.js';
import type { Inbox } from './inbox.js';
import { join } from './join.js';
import { type Listener, Notifications } from './notifications.js';
import type { Settings } from './open.js';
import { BUSY_MS } from './sql/steps.js';
import { runTransaction } from './transaction.js';

/** Bad data, a violated constraint, a value past a limit, or a trigger's own error. */
const ROW_TO_BLAME = /^(22|23|54|P0)...$/;
/** An app's open transaction may hold one row's key. The other rows wait this long, and then core splits them. */
const SHARED_WAIT_MS = 1_000;

function blameRow(error: Error): never {
  throw ROW_TO_BLAME.test(sqlState(error)) ? new SumeError('row_rejected', error.message) : error;
}

function blameRowOrLock(error: Error, rows: readonly unknown[], whenAlone: Error): never {
  if (sqlState(error) !== LOCK_TIMEOUT) blameRow(error);
  throw rows.length > 1 ? new SumeError('row_rejected', error.message) : whenAlone;
}

export function createSession(
  inbox: Inbox,
  settings: Settings,
  shared: { listener: Listener; release(): Promise<void> },
): StoreSession {
  const notifications = new Notifications(inbox, shared.listener);
  const writeCheck = new WriteCheck(inbox, settings);
  let closing: Promise<void> | undefined;

  return {
    async insert(events) {
      const { results, ...committed } = await inbox
        .call<Committed & { results: Record<string, InsertResult> | null }>(
          'insert',
          ...encodeRows(events, eventFields),
        )
        .catch((error) => {
          writeCheck.noteFailure(error);
          return blameRow(error);
        });
      const found = new Map(Object.entries(results ?? {}));
      return {
        ...committed,
        results: events.map(({ key }) => found.get(key) ?? { stored: true, expectation: null }),
      };
    },
    async expect(expectations) {
      await inbox.call('expect', ...encodeRows(expectations, expectationFields)).catch(blameRow);
    },
    async submit(submissions) {
      const waitMs = submissions.length > 1 ? SHARED_WAIT_MS : STORE_TIMEOUT_MS;
      const known = await inbox
        .call<Record<string, string>>('submit', ...encodeRows(submissions, submissionFields), waitMs)
        .catch((error) => blameRowOrLock(error, submissions, error));
      return submissions.map(({ key, digest }) => known[key] ?? digest);
    },
    async commit(updates, requests) {
      const rows = await inbox
        .rows('commit', ...encodeUpdates(updates), encodeRequests(requests))
        .catch(blameRow);
      const { now, hasUnansweredSend, refused, nextDueAt } = JSON.parse(rows.pop()?.[0] ?? 'null');
      return {
        now,
        hasUnansweredSend,
        applied: updates.map((_, place) => !refused.includes(place)),
        claimed: requests.map((request, place) => ({
          claims: rows.filter((row) => Number(row[2]) === place).map((row) => decodeClaim(row, request, now)),
          nextDueAt: nextDueAt[place],
        })),
      };
    },

    async readSteps(steps) {
      const statuses = await inbox.call<string[] | null>('read_steps', JSON.stringify(steps)).catch(blameRow);
      return (statuses ?? []).map(decodeStatus);
    },
    async writeSteps(steps) {
      const statuses = await inbox
        .call<string[] | null>(
          'write_steps',
          JSON.stringify(steps),
          steps.length > 1 ? SHARED_WAIT_MS : BUSY_MS,
        )
        .catch((error) => blameRowOrLock(error, steps, stepBusy()));
      return (statuses ?? []).map(decodeStatus);
    },

    get: async (keys) => (await inbox.rows('get', keys)).map(decodeRow),
    peek: (keys) => inbox.call('peek', keys),
    list({ kind, states, since, until, after, limit }) {
      const before =
        after && after.receivedAt < until
          ? [after.receivedAt, Buffer.from(after.tiebreak, 'hex').toString()]
          : [until, ''];
      return inbox.call('list', kind, states, since, ...before, limit);
    },
    search: (text, limit) => inbox.call('search', text, limit),
    endedSince: (since, limit) => inbox.call('ended_since', Math.ceil(since), limit),
    async summary() {
      type Answer = Omit<Summary, 'counts'> & { counts: Record<string, number> };
      const summary = await inbox.call<Answer>('summary', JSON.stringify(QUEUES));
      const counts: Summary['counts'] = { event: {}, submission: {}, onDead: {} };
      for (const [counter, count] of Object.entries(summary.counts)) {
        const [kind, state] = counter.split(' ') as [Kind, State];
        counts[kind][state] = count;
      }
      return { ...summary, counts };
    },
    activity: (hours) => inbox.call('activity', hours),

    move: (keys, from, to, link) => inbox.call('move', keys, from, to, link),
    erase: (key) => inbox.call('erase', key),
    prune: (olderThanMs, limit) => inbox.call('prune', Math.ceil(olderThanMs), limit),
    swapNote: (note, from, to) => inbox.call('swap_note', note, from, to),

    check: () => writeCheck.run(),
    notify: (topic) => notifications.notify(topic),
    watch: (listener) => notifications.watch(listener),
    transaction: (fn, step, signal) =>
      runTransaction(inbox, fn as (client: unknown) => unknown, step, signal),
    join: (tx) => join(inbox, tx),
    close() {
      closing ??= notifications.close().then(shared.release);
      return closing;
    },
  };
}
