import { hasCode } from '../errors.js';
import type { Claim, Update } from '../store/contract.js';
import { errorText } from '../support/error-text.js';
import { SumeApiError } from './api.js';
import type { ReconcileSettings } from './settings.js';

const SHORTEST_WAIT_MS = 1_000;
const LONGEST_WAIT_MS = 10 * 60_000;
/** After a long outage of our own, one failed call is no reason to give up. */
const FAILURES_BEFORE_LOST = 5;

/** What becomes of an expectation. Its `suspicion` counts the polls that have failed in a row. */
export type NextPoll = Omit<Update, 'key' | 'token'>;

type Timing = Pick<ReconcileSettings, 'firstPollMs' | 'giveUpMs'>;

interface Miss {
  reason: string;
  failures: number;
  /** Whether it is enough to give up on, once `giveUpMs` has passed. */
  isConclusive: boolean;
  askedMs: number;
}

export function backoffMs({ firstPollMs }: Timing, polls: number): number {
  return Math.min(Math.max(firstPollMs, SHORTEST_WAIT_MS) * 2 ** Math.max(polls - 1, 0), LONGEST_WAIT_MS);
}

function waitOrGiveUp(timing: Timing, { attempts, receivedAt }: Claim, now: number, miss: Miss): NextPoll {
  const leftMs = receivedAt + timing.giveUpMs - now;
  const counts = { attempts, suspicion: miss.failures };
  if (leftMs <= 0 && miss.isConclusive) {
    const error = `No result within \`reconcile.giveUpMs\`. ${miss.reason}`;
    return { ...counts, state: 'lost', dueInMs: null, error };
  }
  const waitMs = Math.min(backoffMs(timing, attempts), leftMs > 0 ? leftMs : LONGEST_WAIT_MS);
  return {
    ...counts,
    state: 'expected',
    dueInMs: Math.ceil(Math.max(waitMs, miss.askedMs)),
    error: miss.reason,
  };
}

/** The poll is not counted. */
export function handBack({ attempts, suspicion }: Claim, dueInMs = 0, error: string | null = null): NextPoll {
  return { state: 'expected', attempts: attempts - 1, suspicion, dueInMs: Math.ceil(dueInMs), error };
}

export function afterNoResult(timing: Timing, claim: Claim, now: number): NextPoll {
  const reason = 'Sume has no result for it yet.';
  return waitOrGiveUp(timing, claim, now, { reason, failures: 0, isConclusive: true, askedMs: 0 });
}

export function afterFailure(timing: Timing, claim: Claim, now: number, error: unknown): NextPoll {
  const reason = errorText(error);
  const askedMs = error instanceof SumeApiError ? (error.retryAfterMs ?? 0) : 0;
  // None of these is about this expectation, so it pays nothing.
  if (hasCode(error, 'api_rate_limited')) return handBack(claim, Math.max(askedMs, SHORTEST_WAIT_MS), reason);
  if (hasCode(error, 'api_unauthorized', 'api_forbidden', 'url_not_allowed')) {
    return handBack(claim, Math.max(askedMs, backoffMs(timing, 0)), reason);
  }
  const failures = claim.suspicion + 1;
  const isConclusive = hasCode(error, 'api_not_found') || failures >= FAILURES_BEFORE_LOST;
  return waitOrGiveUp(timing, claim, now, { reason, failures, isConclusive, askedMs });
}
