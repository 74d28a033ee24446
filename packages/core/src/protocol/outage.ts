import { numberOption } from '../support/check.js';
import { type DeliveryFamily, retrySchedule, type ScheduleOptions } from './schedule.js';

export interface OutageOptions extends ScheduleOptions {
  /** How far into the outage Sume first tries to deliver. 0, the default, is the worst case. */
  firstAttemptSeconds?: number;
}

export interface OutageForecast {
  /** Whether an attempt is left when the outage ends. */
  survives: boolean;
  landsOnAttempt: number | null;
  /** When that attempt is made, counted from the start of the outage. */
  landsAtSeconds: number | null;
  /** Work that ends in the first this many seconds of the outage uses up every attempt. */
  missedSeconds: number;
  /** `sweep` also covers an outage that only just fits, because the schedule is an estimate. */
  action: 'none' | 'sweep';
  advice: string;
}

export interface OutagePlan {
  outageSeconds: number;
  job: OutageForecast;
  run: OutageForecast;
}

/** Of the estimated 4 min 30 s and 3 h 3 min 30 s, only "under 4 min" and "up to 3 h" are relied on. */
const MARGIN_SECONDS = { job: 31, run: 210 };

function forecast(family: DeliveryFamily, outageSeconds: number, options: OutageOptions): OutageForecast {
  const first = numberOption('firstAttemptSeconds', options.firstAttemptSeconds ?? 0, 0);
  const { attempts, totalSeconds } = retrySchedule(family, options);
  const landing = attempts.find((attempt) => first + attempt.atSeconds >= outageSeconds);
  const sureSeconds =
    Math.max(...attempts.map((attempt) => attempt.earliestSeconds)) - MARGIN_SECONDS[family];
  const isSafe = outageSeconds - first <= sureSeconds;
  const sweep = `Afterwards, reconcile the ${family}s that ended meanwhile, or ask Sume to redeliver ${family === 'job' ? 'them' : 'the Format runs'}. Never submit them again: they are already billed.`;
  return {
    survives: landing !== undefined,
    landsOnAttempt: landing?.attempt ?? null,
    landsAtSeconds: landing ? first + landing.atSeconds : null,
    missedSeconds: Math.max(0, outageSeconds - totalSeconds),
    action: isSafe ? 'none' : 'sweep',
    advice: isSafe
      ? "Sume's own retries recover these. Expect duplicates."
      : `${landing ? 'This is too close to the last retry to rely on.' : 'Sume gives up before the outage ends.'} ${sweep}`,
  };
}

/** What an outage of the receiver costs. Canceled and skipped runs send nothing, outage or not. */
export function planOutage(outageSeconds: number, options: OutageOptions = {}): OutagePlan {
  numberOption('outageSeconds', outageSeconds, 0);
  return {
    outageSeconds,
    job: forecast('job', outageSeconds, options),
    run: forecast('run', outageSeconds, options),
  };
}
