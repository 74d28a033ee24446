// When an expectation is polled again, or is given up as lost.
import { SumeApiError } from '../api/errors.js';
import { hasCode } from '../errors.js';
import { errorText } from '../support/error-text.js';
import type { Attempt, Outcome } from '../worker/attempt.js';
import { died, type RetryPolicy, released } from '../worker/outcomes.js';

const SHORTEST_WAIT_MS = 1_000;
const LONGEST_WAIT_MS = 10 * 60_000;
/** After a long outage of our own, one failed call is no reason to give up. */
const FAILURES_BEFORE_LOST = 5;

export interface Schedule {
  firstPollMs: number;
  giveUpMs: number;
  /** The wait between polls that Sume asked for, for a job that has no webhook. */
  everyMs: number | undefined;
  policy: RetryPolicy;
}

/** A poll that brought no result. */
interface Miss {
  reason: string;
  failedPolls: number;
  /** Whether it is enough to give up on, once `giveUpMs` has passed. */
  isConclusive: boolean;
  askedMs: number;
}

const backoffMs = ({ firstPollMs }: Schedule, polls: number): number =>
  Math.max(firstPollMs, SHORTEST_WAIT_MS) * 2 ** Math.max(polls - 1, 0);

function waitOrGiveUp(schedule: Schedule, attempt: Attempt, miss: Miss): Outcome {
  const { claim, now, history } = attempt;
  const { attempts } = claim;
  // A row that has an error on its first poll was retried by hand, which starts the time again.
  const { startedAt = attempt.isFirst && claim.error !== null ? now : claim.receivedAt } = history;
  const leftMs = startedAt + schedule.giveUpMs - now;
  if (leftMs <= 0 && miss.isConclusive) {
    const error = `No result within \`reconcile.giveUpMs\`. ${miss.reason}`;
    return died(attempt, schedule.policy, { state: 'lost', attempts, error }, history);
  }
  // A job that runs for hours is not polled every two seconds.
  const pacedMs =
    schedule.everyMs && Math.max(schedule.everyMs, (now - startedAt) / 100) * 2 ** miss.failedPolls;
  const waitMs = Math.min(
    pacedMs ?? backoffMs(schedule, attempts),
    LONGEST_WAIT_MS,
    leftMs > 0 ? leftMs : Infinity,
  );
  return {
    state: 'expected',
    dueInMs: Math.ceil(Math.max(waitMs, miss.askedMs)),
    attempts,
    lapses: 0,
    error: miss.reason,
    history: JSON.stringify({ ...history, startedAt, failedPolls: miss.failedPolls }),
  };
}

export const afterNoResult = (schedule: Schedule, attempt: Attempt, reason: string): Outcome =>
  waitOrGiveUp(schedule, attempt, { reason, failedPolls: 0, isConclusive: true, askedMs: 0 });

export function afterFailure(schedule: Schedule, attempt: Attempt, error: unknown): Outcome {
  const reason = errorText(error);
  const askedMs = error instanceof SumeApiError ? (error.retryAfterMs ?? 0) : 0;
  // This expectation caused none of these, so the poll is not counted against it.
  if (hasCode(error, 'api_rate_limited', 'api_unauthorized', 'api_forbidden', 'url_not_allowed')) {
    const leastMs = error.code === 'api_rate_limited' ? SHORTEST_WAIT_MS : backoffMs(schedule, 0);
    return { ...released(attempt, Math.max(askedMs, Math.min(leastMs, LONGEST_WAIT_MS))), error: reason };
  }
  const failedPolls = (attempt.history.failedPolls ?? 0) + 1;
  const isConclusive = hasCode(error, 'api_not_found') || failedPolls >= FAILURES_BEFORE_LOST;
  return waitOrGiveUp(schedule, attempt, { reason, failedPolls, isConclusive, askedMs });
}
