import { type RetrySchedule, retrySchedule, type ScheduleOptions } from '@org/sume-core';
import type { Command } from 'commander';
import { durationText } from '../input/duration.js';
import { duration, wholeNumber } from '../input/values.js';
import { print } from '../output/print.js';
import { table } from '../output/text.js';

const TIMELINE_COLUMNS = 60;

export const ESTIMATE = 'These are estimates from the documented formula, not figures that Sume publishes.';

export interface ScheduleFlags {
  retryAfter?: number;
  jitter: number;
  attemptTime?: number;
}

/** A bare number is seconds, as in the header. */
const retryAfter = (text: string) => duration(/^\d+$/.test(text) ? `${text}s` : text);

export const withScheduleOptions = (command: Command): Command =>
  command
    .option(
      '--retry-after <seconds>',
      'the Retry-After that you answer with; only runs honour it',
      retryAfter,
    )
    .option(
      '--jitter <percent>',
      "how far a run's waits may vary; Sume's figure is unknown",
      wholeNumber(0, 100),
      0,
    )
    .option('--attempt-time <seconds>', 'how long each failed attempt takes', wholeNumber(0, 10));

export const scheduleOptions = (flags: ScheduleFlags): ScheduleOptions => ({
  retryAfterSeconds: flags.retryAfter,
  jitter: flags.jitter / 100,
  attemptSeconds: flags.attemptTime,
});

function timeline({ family, attempts, totalSeconds }: RetrySchedule, spanSeconds: number): string[] {
  const columns = attempts.map(({ atSeconds }) => Math.round((atSeconds / spanSeconds) * TIMELINE_COLUMNS));
  const marks = Array.from({ length: Math.max(...columns) + 1 }, (_, column) => {
    const here = columns.filter((at) => at === column).length;
    return '-|#'[Math.min(here, 2)];
  });
  return [`${family}s`, `${marks.join('')} ${durationText(totalSeconds)}`];
}

function render(job: RetrySchedule, run: RetrySchedule, hasJitter: boolean): string {
  const head = ['ATTEMPT', 'JOB WAITS', 'JOB AT', 'RUN WAITS', 'RUN AT', 'RUN EARLIEST', 'RUN LATEST'];
  const shown = hasJitter ? 7 : 5;
  const rows = run.attempts.map((ofRun, index) => {
    const ofJob = job.attempts[index] ?? ofRun;
    const seconds = [ofJob, ofRun].flatMap((at) => [at.waitSeconds, at.atSeconds]);
    const times = [...seconds, ofRun.earliestSeconds, ofRun.latestSeconds].map(durationText);
    return [ofRun.attempt, ...times].slice(0, shown);
  });
  const lines = table(
    [],
    [job, run].map((schedule) => timeline(schedule, run.totalSeconds)),
  );
  return [table(head.slice(0, shown), rows), `${lines}\n(| is one attempt, # is several)`, ESTIMATE].join(
    '\n\n',
  );
}

export function addSchedule(program: Command): void {
  const command = program.command('schedule').description('show when Sume retries a job and a run');
  withScheduleOptions(command).action((flags: ScheduleFlags) => {
    const job = retrySchedule('job', scheduleOptions(flags));
    const run = retrySchedule('run', scheduleOptions(flags));
    print({ job, run }, () => render(job, run, flags.jitter > 0));
  });
}
