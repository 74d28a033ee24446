import type {
  ClaimRequest,
  Committed,
  Expectation,
  NewEvent,
  NewStep,
  Submission,
  Update,
} from '@org/sume-core/store';
import type { Database } from '../database.js';
import { prepareSteps } from '../steps.js';
import { type Packed, unpack } from '../wire.js';
import { prepareClaim } from './claims.js';
import type { Counters } from './counters.js';
import { prepareInserts } from './inserts.js';
import { prepareFind, type Scope } from './rows.js';

/** The writes of intake and the worker. Each runs inside a transaction that holds the write lock. */
export function prepareWrites(db: Database, counters: Counters) {
  const add = prepareInserts(db, counters);
  const claim = prepareClaim(db, counters);
  const steps = prepareSteps(db);
  const find = prepareFind(db);
  const change = db.prepare(`
    UPDATE sume_rows SET state = ?, attempts = ?, lapses = ?,
      due_at = iif(? AND expected_at IS NOT NULL, ?, ?), ended_at = ?,
      error = coalesce(?, error), history = coalesce(?, history), link = coalesce(?, link)
    WHERE id = ?`);
  const markSent = db.prepare(
    'UPDATE sume_rows SET sent_at = iif(?, coalesce(sent_at, ?), NULL) WHERE id = ?',
  );
  const anySent = db
    .prepare('SELECT 1 FROM sume_rows INDEXED BY sume_rows_sent WHERE name = ? AND sent_at IS NOT NULL')
    .pluck();

  const committed = ({ name, now }: Scope): Committed => ({
    now,
    hasUnansweredSend: anySent.get(name) === 1,
  });

  function apply(scope: Scope, update: Update): boolean {
    const { name, now } = scope;
    const { key, state, dueInMs, attempts, lapses, error, history, link, isSent, followUps } = update;
    const found = find.get(name, key);
    if (!found) return false;
    const [id, kind, from, token] = found;
    // Once a lease has run out, the row may be running elsewhere with another token.
    if (token !== update.token) return false;
    if (from !== 'running' && from !== 'expected') return from === state;

    const [dueAt, endedAt] = dueInMs === null ? [null, now] : [now + Math.round(dueInMs), null];
    const untilExpected = Number(update.untilExpected === true && dueAt !== null);
    change.run(state, attempts, lapses, untilExpected, now, dueAt, endedAt, error, history, link, id);
    if (isSent !== undefined) markSent.run(Number(isSent), now, id);
    counters.moved(kind, from, state);
    if (kind === 'event' && from === 'running' && error !== undefined) counters.failed += 1;

    if (followUps?.expectation) add.expectation(scope, followUps.expectation);
    if (followUps?.event) add.event(scope, followUps.event);
    if (followUps?.onDead) add.onDead(scope, followUps.onDead, key);
    return true;
  }

  return {
    insert: (scope: Scope, events: Packed<NewEvent>) => ({
      results: unpack(events).map((event) => add.event(scope, event)),
      ...committed(scope),
    }),

    expect(scope: Scope, expectations: Packed<Expectation>): void {
      for (const expectation of unpack(expectations)) add.expectation(scope, expectation);
    },

    submit: (scope: Scope, submissions: Packed<Submission>) =>
      unpack(submissions).map((submission) => add.submission(scope, submission)),

    commit: (scope: Scope, updates: Packed<Update>, requests: readonly ClaimRequest[]) => ({
      applied: unpack(updates).map((update) => apply(scope, update)),
      claimed: requests.map((request) => claim(scope, request)),
      ...committed(scope),
    }),

    writeSteps: ({ name, now }: Scope, records: readonly NewStep[]) =>
      records.map((step) => steps.write(name, now, step)),
  };
}
