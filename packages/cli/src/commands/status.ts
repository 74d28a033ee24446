import type { Health, Inbox } from '@org/sume-core';
import type { Command } from 'commander';
import { type StoreFlags, withInbox, withStoreOptions } from '../input/store.js';
import { answer } from '../output/print.js';
import { backlogText } from '../output/states.js';
import { cellText, neutral, table, timeText } from '../output/text.js';

function problemsText({ problems }: Health): string {
  const lines = problems.map(({ level, code, since, message }) => {
    const label = cellText({ text: level, style: level === 'error' ? 'red' : 'yellow' });
    return `${label} ${neutral(code)}, since ${timeText(since)}\n  ${neutral(message)}`;
  });
  return lines.join('\n') || 'No problems.';
}

function refusalsText({ refusals }: Health): string[] {
  const rows = refusals.map(({ code, count, lastAt, message }) => [code, count, timeText(lastAt), message]);
  return rows.length > 0 ? [table(['REFUSED FOR', 'COUNT', 'LAST', 'LIKELY FIX'], rows)] : [];
}

async function status(inbox: Inbox, { strict }: { strict?: true }): Promise<void> {
  const backlog = await inbox.backlog();
  const health = await inbox.health();
  const { problems, refusals } = health;
  const { dead, unhandled, lost } = backlog.counts;
  const stuck = dead + unhandled + lost;
  const ok = health.ok && !(strict && problems.length + stuck > 0);
  const stuckText = `Waiting for a person: ${dead} dead, ${unhandled} unhandled, ${lost} lost.`;
  answer(ok, { name: inbox.name, store: inbox.storeLabel, problems, refusals, ...backlog }, () =>
    [
      problemsText(health),
      ...(stuck > 0 ? [stuckText] : []),
      ...refusalsText(health),
      neutral(`Inbox "${inbox.name}" in ${inbox.storeLabel}`),
      backlogText(backlog),
    ].join('\n\n'),
  );
}

export function addStatus(program: Command): void {
  const command = program
    .command('status')
    .summary('say what is wrong, and how to fix it')
    .description(
      'Show the problems of every process, refused deliveries and counts. Exits with 1 on an error.',
    )
    .option('--strict', 'also exit with 1 on a warning, or if anything is dead, unhandled or lost');
  withStoreOptions(command).action((flags: StoreFlags & { strict?: true }) =>
    withInbox(flags, (inbox) => status(inbox, flags)),
  );
}
