import { PermanentError, RetryAfterError } from '../errors.js';
import type { RetryOptions } from '../options.js';
import type { Claim, Update } from '../store/contract.js';
import { errorText } from '../support/error-text.js';
import { type Run, Suspicion } from './run.js';

type Retry = Required<RetryOptions>;

/** One or two lost leases are most likely deploys. */
const ALONE_FROM_ATTEMPT = 3;
const LONGEST_WAIT_MS = 365 * 24 * 3_600_000;

/** Doubles, with jitter over the upper half. */
function backoffMs(attempt: number, retry: Retry, random: () => number): number {
  const ceiling = Math.min(retry.capMs, retry.baseMs * 2 ** Math.min(attempt - 1, 52));
  return (ceiling * (1 + random())) / 2;
}

export const done = (run: Run): Update => run.update('done', 0, { suspicion: Suspicion.NONE });

export function failed(run: Run, thrown: unknown, retry: Retry, random: () => number): Update {
  const changes = { error: errorText(thrown), suspicion: Suspicion.NONE };
  if (run.attempts >= retry.attempts || thrown instanceof PermanentError)
    return run.update('dead', null, changes);
  const isChosen = thrown instanceof RetryAfterError && thrown.retryAfterMs >= 0;
  const waitMs = isChosen ? thrown.retryAfterMs : backoffMs(run.attempts, retry, random);
  return run.update('pending', Math.ceil(Math.min(waitMs, LONGEST_WAIT_MS)), changes);
}

/** Hands the event back at no cost in attempts. */
export const released = (run: Run): Update =>
  run.update('pending', 0, {
    attempts: run.attempts - 1,
    suspicion: Math.min(run.suspicion, Suspicion.SUSPECT),
  });

export const unhandled = (run: Run): Update => run.update('unhandled', null, { attempts: run.attempts - 1 });

export const killedItsProcess = (run: Run): Update =>
  run.update('dead', null, {
    attempts: run.attempts - 1,
    error:
      'The lease was lost on the last attempt, while this event ran alone. Its handler probably crashes or blocks the process.',
  });

/** A lost lease kills an event only if it was running alone, so that its neighbours do not die with it. */
export function judgeClaim(claim: Claim, retry: Retry): 'run' | 'run alone' | 'dead' {
  const { lapsed, attempts, suspicion } = claim;
  if (lapsed && suspicion === Suspicion.ALONE && attempts > retry.attempts) return 'dead';
  const isSuspect = lapsed && attempts >= Math.min(ALONE_FROM_ATTEMPT, retry.attempts);
  return isSuspect || suspicion !== Suspicion.NONE ? 'run alone' : 'run';
}
