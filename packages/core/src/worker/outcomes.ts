// The rules by which an attempt's end becomes a row's next state.
import { PermanentError, RetryAfterError } from '../errors.js';
import { onDeadKey } from '../protocol/key.js';
import type { History, StoredFailure } from '../store/history.js';
import type { Claim } from '../store/rows.js';
import { errorText } from '../support/error-text.js';
import type { Attempt, Outcome } from './attempt.js';

const LONGEST_WAIT_MS = 365 * 24 * 3_600_000;
const KEPT_FAILURES = 20;
/**
 * An event that is running when another kills the process loses its lease too. After this many in a row,
 * each with its own random wait, only the one that kills the process is left.
 */
const LAPSES_BEFORE_DEAD = 8;
const LEASE_RAN_OUT = 'The lease ran out: the process crashed, was killed, was blocked or lost its store.';

export interface RetryPolicy {
  attempts: number;
  baseMs: number;
  capMs: number;
  random(): number;
  /** Whether the death of this row leaves a row that calls `onDead`. */
  callsOnDead(claim: Claim): boolean;
}

export interface Failure {
  error: unknown;
  handler?: string | null;
  isPermanent?: boolean;
}

const longestWaitMs = ({ baseMs, capMs }: RetryPolicy, attempt: number): number =>
  Math.min(capMs, baseMs * 2 ** Math.min(attempt - 1, 52));

/** Doubles, with jitter over the upper half. */
const backoffMs = (policy: RetryPolicy, attempt: number): number =>
  (longestWaitMs(policy, attempt) * (1 + policy.random())) / 2;

/** The longest that all the waits of the schedule can take. */
function spanMs(policy: RetryPolicy): number {
  let total = 0;
  for (let attempt = 1; attempt < policy.attempts; attempt += 1) total += longestWaitMs(policy, attempt);
  return total;
}

/** The history with these failures, and with the lost lease that led to this attempt. */
function withFailures(attempt: Attempt, failures: Failure[]): History {
  const { claim, call, now, history } = attempt;
  const entry = ({ handler = null, error }: Failure): StoredFailure => {
    return { attempt: claim.attempts, at: now, durationMs: now - call.now, handler, error: errorText(error) };
  };
  const lapse = { attempt: claim.attempts - 1, at: call.now, durationMs: null, handler: null };
  const added = [...(claim.lapsed ? [{ ...lapse, error: LEASE_RAN_OUT }] : []), ...failures.map(entry)];
  return { ...history, failures: [...(history.failures ?? []), ...added].slice(-KEPT_FAILURES) };
}

export function ended(attempt: Attempt, state: 'done' | 'discarded'): Outcome {
  const history = attempt.claim.lapsed ? JSON.stringify(withFailures(attempt, [])) : undefined;
  return { state, dueInMs: null, attempts: attempt.claim.attempts, lapses: 0, history };
}

/** Hands the row back at no cost in attempts. With no wait, a submission gets its place in the queue back. */
export function released({ claim, now }: Attempt, waitMs?: number): Outcome {
  const state = claim.state === 'expected' ? 'expected' : 'pending';
  const dueInMs = Math.ceil(waitMs ?? (claim.kind === 'submission' ? claim.receivedAt - now : 0));
  return { state, dueInMs, attempts: claim.attempts - 1, lapses: claim.lapses };
}

export function died(
  { claim }: Attempt,
  policy: RetryPolicy,
  death: NonNullable<History['death']>,
  history: History,
): Outcome {
  const isReported = claim.kind !== 'onDead' && policy.callsOnDead(claim);
  return {
    ...death,
    dueInMs: null,
    lapses: 0,
    history: JSON.stringify({ ...history, death }),
    followUps: isReported ? { onDead: onDeadKey(claim.key) } : undefined,
  };
}

const askedWaitMs = ({ error }: Failure): number | undefined =>
  error instanceof RetryAfterError && error.retryAfterMs >= 0 ? error.retryAfterMs : undefined;

const describe = (handler: string | null, error: string): string =>
  handler ? `${handler}: ${error}` : error;

/** With no `failures`, the attempt finished all but the handlers that failed for good earlier. */
export function failed(attempt: Attempt, policy: RetryPolicy, failures: Failure[]): Outcome {
  const { attempts } = attempt.claim;
  const history = withFailures(attempt, failures);
  const named = ({ handler = null, error }: Failure): [string | null, string] => [handler, errorText(error)];
  const isPermanent = (failure: Failure) => failure.isPermanent || failure.error instanceof PermanentError;
  const retried = failures.filter((failure) => !isPermanent(failure));
  const givenUp = [...(history.givenUp ?? []), ...failures.filter(isPermanent).map(named)];
  const error = errorText([...retried.map(named), ...givenUp].map((pair) => describe(...pair)).join('; '));

  // Asking to wait uses up the schedule's time, and none of the attempts that are meant for failures.
  const isWait = retried.every((failure) => askedWaitMs(failure) !== undefined);
  const { startedAt = attempt.call.now } = history;
  const waits = (history.waits ?? 0) + Number(isWait);
  const isSpent = isWait
    ? attempts >= policy.attempts && attempt.now - startedAt >= spanMs(policy)
    : attempts - waits >= policy.attempts;
  if (retried.length === 0 || isSpent)
    return died(attempt, policy, { state: 'dead', attempts, error }, history);

  const waitMs = Math.max(...retried.map((each) => askedWaitMs(each) ?? backoffMs(policy, attempts - waits)));
  return {
    state: 'pending',
    dueInMs: Math.ceil(Math.min(waitMs, LONGEST_WAIT_MS)),
    attempts,
    lapses: 0,
    error,
    history: JSON.stringify({ ...history, startedAt, waits, givenUp }),
  };
}

export const hasLapsedAgain = ({ lapsed, lapses }: Claim): boolean => lapsed && lapses > 1;

/** A first lost lease is most likely a deploy, so the row runs at once. After more, it waits or dies. */
export function afterLostLeases(attempt: Attempt, policy: RetryPolicy): Outcome | undefined {
  if (!hasLapsedAgain(attempt.claim)) return undefined;
  const { lapses } = attempt.claim;
  const attempts = attempt.claim.attempts - 1;
  const history = withFailures(attempt, []);
  const charged = attempts - (history.waits ?? 0);
  // Of rows that were lost together, any one may be to blame, so they go on until the waits part them.
  const isAlone = attempt.call.repeatedLapses === 1;
  if (isAlone && lapses >= LAPSES_BEFORE_DEAD && charged >= policy.attempts) {
    const error = `The lease ran out ${lapses} times in a row. The handler probably crashes or blocks its process.`;
    return died(attempt, policy, { state: 'dead', attempts, error }, history);
  }
  const wait = released(attempt, backoffMs(policy, charged));
  return { ...wait, error: LEASE_RAN_OUT, history: JSON.stringify(history) };
}
