import { type OutageForecast, type OutagePlan, planOutage } from '@org/sume-core';
import type { Command } from 'commander';
import { durationText } from '../input/duration.js';
import { duration } from '../input/values.js';
import { print } from '../output/print.js';
import { type Cell, table } from '../output/text.js';
import { ESTIMATE, type ScheduleFlags, scheduleOptions, withScheduleOptions } from './schedule.js';

const row = (
  label: string,
  { action, landsOnAttempt, landsAtSeconds, missedSeconds }: OutageForecast,
): Cell[] => [
  label,
  action === 'none' ? { text: 'recover', style: 'green' } : { text: 'need a sweep', style: 'yellow' },
  landsAtSeconds === null
    ? `those that end in the first ${durationText(missedSeconds)} use up every attempt`
    : `one that ends as the outage starts lands on attempt ${landsOnAttempt}, after ${durationText(landsAtSeconds)}`,
];

const render = ({ outageSeconds, job, run }: OutagePlan): string =>
  [
    `An outage of ${durationText(outageSeconds)}:`,
    table([], [row('Jobs', job), row('Runs', run)]),
    `Jobs: ${job.advice}\nRuns: ${run.advice}`,
    ESTIMATE,
  ].join('\n\n');

export function addPlan(program: Command): void {
  const command = program
    .command('plan')
    .description('say what an outage costs jobs and runs, and what to do')
    .argument('<duration>', 'how long the receiver is down, such as 90s, 20m or 1h30m', duration);
  withScheduleOptions(command).action((seconds: number, flags: ScheduleFlags) => {
    const plan = planOutage(seconds, scheduleOptions(flags));
    print(plan, () => render(plan));
  });
}
