import type { Inbox, InboxItem } from '@org/sume-core';
import { namesOf } from '@org/sume-core/adapter';
import type { Command } from 'commander';
import { type StoreFlags, withInbox, withStoreOptions } from '../input/store.js';
import { wholeNumber } from '../input/values.js';
import { note, print, progress } from '../output/print.js';
import { backlogText, stateCell } from '../output/states.js';
import { type Cell, clip, table, timeText } from '../output/text.js';
import { addMoves } from './inbox-move.js';
import { type Filter, filterOf, withFilterOptions } from './inbox-query.js';
import { show } from './inbox-show.js';

const PAGE_SIZE = 1_000;

const row = (item: InboxItem): Cell[] => [
  item.key,
  stateCell(item.state),
  item.type ?? (item.kind === 'event' ? null : item.kind),
  item.attempts,
  timeText(item.receivedAt),
  namesOf(item).time.toLowerCase(),
  item.lastError && clip(`${item.state === 'done' ? 'Earlier: ' : ''}${item.lastError}`, 60),
];

type ListFlags = StoreFlags & Filter & { limit: number; cursor?: string };

async function list(inbox: Inbox, flags: ListFlags): Promise<void> {
  const filter = filterOf(flags);
  const search = flags.search?.trim() ? await inbox.explainSearch(filter) : undefined;
  const items: InboxItem[] = [];
  let cursor: string | null | undefined = flags.cursor;
  // A rare match leaves empty pages that still have a cursor.
  while (cursor !== null && items.length < flags.limit) {
    const page = await inbox.list({
      ...filter,
      cursor,
      limit: Math.min(flags.limit - items.length, PAGE_SIZE),
    });
    items.push(...page.items);
    cursor = page.cursor;
    progress(`Searching: ${items.length} found`);
  }
  if (search?.message) note(search.message);
  if (search?.isExact === false && items.length > 0)
    note('These are near matches: a key or an error contains it.');
  print({ items, cursor, search }, () =>
    items.length === 0
      ? `Nothing ${flags.cursor ? 'more ' : ''}matches under the name "${inbox.name}".`
      : table(['KEY', 'STATE', 'TYPE', 'ATTEMPTS', 'TIME', 'OF', 'LAST ERROR'], items.map(row)),
  );
  if (cursor) note(`There may be more. Continue with --cursor=${cursor}`);
}

async function stats(inbox: Inbox): Promise<void> {
  const backlog = await inbox.backlog();
  print(backlog, () => backlogText(backlog));
}

export function addInbox(program: Command): void {
  const group = program.command('inbox').description('list, show, retry, discard and erase what is stored');

  const listing = group
    .command('list')
    .description('list events, expectations and submissions, newest first')
    .option('--limit <rows>', 'how many to show', wholeNumber(1, 10_000), 50)
    .option('--cursor <cursor>', 'continue an earlier list');
  withStoreOptions(withFilterOptions(listing)).action((flags: ListFlags) =>
    withInbox(flags, (inbox) => list(inbox, flags)),
  );

  const showing = group
    .command('show')
    .description('show the state, timeline, artifacts and body of one piece of work')
    .argument('<key>', 'a key, a job or run id, or an idempotency key')
    .option('--raw', 'print only the body, exactly as it was stored');
  withStoreOptions(showing).action((key: string, flags: StoreFlags & { raw?: true }) =>
    withInbox(flags, (inbox) => show(inbox, key, flags)),
  );

  addMoves(group);

  withStoreOptions(group.command('stats').description('count by state')).action((flags: StoreFlags) =>
    withInbox(flags, stats),
  );
}
