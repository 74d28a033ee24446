import { invalidOption, numberOption } from '../support/check.js';

export type DeliveryFamily = 'job' | 'run';

export const MAX_ATTEMPTS = 10;
const FIRST_WAIT_SECONDS = 30;
const LONGEST_WAIT_SECONDS = 3_600;
const ATTEMPT_TIMEOUT_SECONDS = 10;

export interface ScheduleOptions {
  /** The `Retry-After` that the receiver answers with. Runs honour it; jobs do not. */
  retryAfterSeconds?: number;
  /** How far jitter may move a run's wait either way, from 0 to 1. Sume's real figure is unknown. */
  jitter?: number;
  /** How long each failed attempt takes, up to Sume's timeout of 10. */
  attemptSeconds?: number;
}

export interface ScheduledAttempt {
  attempt: number;
  /** The wait before this attempt. */
  waitSeconds: number;
  /** When it starts, counted from the first attempt. */
  atSeconds: number;
  earliestSeconds: number;
  latestSeconds: number;
}

export interface RetrySchedule {
  family: DeliveryFamily;
  attempts: ScheduledAttempt[];
  /** The nine waits. */
  waitsSeconds: number[];
  /** When the last attempt starts. */
  totalSeconds: number;
}

/** An estimate of when Sume makes each of its ten attempts, if all of them fail. */
export function retrySchedule(family: DeliveryFamily, options: ScheduleOptions = {}): RetrySchedule {
  if (family !== 'job' && family !== 'run') throw invalidOption('family', "'job' or 'run'", family);
  const retryAfter = numberOption('retryAfterSeconds', options.retryAfterSeconds ?? 0, 0);
  const jitter = numberOption('jitter', options.jitter ?? 0, 0, 1);
  const spent = numberOption('attemptSeconds', options.attemptSeconds ?? 0, 0, ATTEMPT_TIMEOUT_SECONDS);

  const waitAfter = (failed: number, scale: number): number =>
    family === 'job'
      ? FIRST_WAIT_SECONDS
      : Math.min(Math.max(FIRST_WAIT_SECONDS * 2 ** (failed - 1) * scale, retryAfter), LONGEST_WAIT_SECONDS);

  let last: ScheduledAttempt = {
    attempt: 1,
    waitSeconds: 0,
    atSeconds: 0,
    earliestSeconds: 0,
    latestSeconds: 0,
  };
  const attempts = [last];
  while (last.attempt < MAX_ATTEMPTS) {
    const waitSeconds = waitAfter(last.attempt, 1);
    last = {
      attempt: last.attempt + 1,
      waitSeconds,
      atSeconds: last.atSeconds + spent + waitSeconds,
      earliestSeconds: last.earliestSeconds + spent + waitAfter(last.attempt, 1 - jitter),
      latestSeconds: last.latestSeconds + spent + waitAfter(last.attempt, 1 + jitter),
    };
    attempts.push(last);
  }
  const waitsSeconds = attempts.slice(1).map((attempt) => attempt.waitSeconds);
  return { family, attempts, waitsSeconds, totalSeconds: last.atSeconds };
}
