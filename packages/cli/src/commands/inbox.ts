import type { Inbox, InboxEntry, InboxItem, State } from '@org/sume-core';
import type { Command } from 'commander';
import { durationText } from '../input/duration.js';
import { type StoreFlags, withInbox, withStoreOptions } from '../input/store.js';
import { wholeNumber } from '../input/values.js';
import { note, print, progress } from '../output/print.js';
import { type Cell, clip, jsonText, neutral, type Style, table, timeText } from '../output/text.js';
import { addMoves } from './inbox-move.js';
import { type Filter, filterOf, find, pages, withFilterOptions } from './inbox-query.js';

const STYLES: Partial<Record<State, Style>> = {
  done: 'green',
  dead: 'red',
  lost: 'red',
  unhandled: 'yellow',
};

const stateCell = (state: State): Cell => ({ text: state, style: STYLES[state] });

const row = (item: InboxItem): Cell[] => [
  item.key,
  stateCell(item.state),
  item.type,
  item.attempts,
  timeText(item.receivedAt),
  item.lastError && clip(item.lastError, 60),
];

type ListFlags = StoreFlags & Filter & { limit: number; cursor?: string };

async function list(inbox: Inbox, flags: ListFlags): Promise<void> {
  const items: InboxItem[] = [];
  let cursor: string | null = null;
  for await (const page of pages(inbox, filterOf(flags), flags.limit, flags.cursor)) {
    items.push(...page.items);
    cursor = page.cursor;
    progress(`Searching: ${items.length} found`);
  }
  print({ items, cursor }, () =>
    items.length === 0
      ? `Nothing matches under the name "${flags.name}".`
      : table(['KEY', 'STATE', 'TYPE', 'ATTEMPTS', 'RECEIVED', 'LAST ERROR'], items.map(row)),
  );
  if (cursor) note(`There may be more. Continue with --cursor=${cursor}`);
}

function describe(entry: InboxEntry): string {
  const fields: Cell[][] = [
    ['Key', entry.key],
    ['State', stateCell(entry.state)],
    ['Type', entry.type],
    ['Source', entry.source],
    ['Attempts', entry.attempts],
    ['Received', timeText(entry.receivedAt)],
    ['Next attempt', timeText(entry.nextAttemptAt)],
    ['Last error', entry.lastError],
    ['Meta', JSON.stringify(entry.meta) ?? null],
  ];
  return `${table([], fields)}\n\n${entry.event ? jsonText(entry.event.body) : whyNoBody(entry)}`;
}

const whyNoBody = (entry: InboxEntry): string =>
  entry.type === null ? 'No event has arrived.' : 'The body has been pruned.';

function absent(message: string): void {
  note(message);
  process.exitCode = 1;
}

async function show(inbox: Inbox, key: string, flags: StoreFlags & { raw?: true }): Promise<void> {
  const entry = await find(inbox, key);
  if (!entry) return absent(`${key} is not in the inbox named "${flags.name}".`);
  const { rawBody, ...fields } = entry;
  if (flags.raw) {
    if (!rawBody) return absent(whyNoBody(entry));
    process.stdout.write(process.stdout.isTTY ? `${neutral(Buffer.from(rawBody).toString())}\n` : rawBody);
    return;
  }
  try {
    print(fields, () => describe(entry));
  } catch (error) {
    throw error instanceof RangeError
      ? new Error('The body is nested too deeply to format. Use --raw.')
      : error;
  }
}

async function stats(inbox: Inbox, { name }: StoreFlags): Promise<void> {
  const { counts, oldestPendingMs } = await inbox.backlog();
  const rows = Object.entries(counts).map(([state, amount]) => [stateCell(state as State), amount]);
  const age =
    counts.pending > 0 ? `\n\nThe oldest pending event is ${durationText(oldestPendingMs / 1000)} old.` : '';
  print({ counts, oldestPendingMs }, () => table(['STATE', 'COUNT'], rows) + age);
  if (!Object.values(counts).some(Boolean)) note(`Nothing is stored under the name "${name}". See --name.`);
}

export function addInbox(program: Command): void {
  const group = program.command('inbox').description('list, show, retry and discard stored events');

  const listing = group
    .command('list')
    .description('list events and expectations, newest first')
    .option('--limit <rows>', 'how many to show', wholeNumber(1, 10_000), 50)
    .option('--cursor <cursor>', 'continue an earlier list');
  withStoreOptions(withFilterOptions(listing)).action((flags: ListFlags) =>
    withInbox(flags, (inbox) => list(inbox, flags)),
  );

  const showing = group
    .command('show')
    .description("show one event's state, last error and body")
    .argument('<key>', 'a key, or a job or run id')
    .option('--raw', 'print only the body, exactly as it was stored');
  withStoreOptions(showing).action((key: string, flags: StoreFlags) =>
    withInbox(flags, (inbox) => show(inbox, key, flags)),
  );

  addMoves(group);

  withStoreOptions(group.command('stats').description('count events by state')).action((flags: StoreFlags) =>
    withInbox(flags, (inbox) => stats(inbox, flags)),
  );
}
