import type { Inbox } from '@org/sume-core';
import type { Command } from 'commander';
import { type StoreFlags, withInbox, withStoreOptions } from '../input/store.js';
import { answer, print, progress } from '../output/print.js';
import { count, neutral } from '../output/text.js';
import { type Filter, filterOf, find, pages, withFilterOptions } from './inbox-query.js';

type Flags = StoreFlags & Filter & { dryRun?: true; yes?: true };
type Verb = 'retry' | 'discard';

const DONE = { retry: 'Retried', discard: 'Discarded' };

async function moveNamed(inbox: Inbox, verb: Verb, keys: string[]): Promise<void> {
  // All are looked up first, so that an ambiguous id stops the command before anything has changed.
  const named = [...new Set(keys)];
  const entries = await Promise.all(named.map((key) => find(inbox, key)));
  const skipped: { key: string; reason: string }[] = [];
  for (const [index, key] of named.entries()) {
    const entry = entries[index];
    if (!entry) skipped.push({ key, reason: 'is not in this inbox' });
    else if (!(await inbox[verb](entry.key))) skipped.push({ key, reason: `is ${entry.state}` });
    progress(`${index + 1} of ${named.length}`);
  }
  const changed = named.length - skipped.length;
  const reasons = skipped.map(({ key, reason }) => neutral(`Skipped: ${key} ${reason}.`));
  answer(skipped.length === 0, { matched: named.length, changed, skipped }, () =>
    [`${DONE[verb]} ${changed} of ${named.length}.`, ...reasons].join('\n'),
  );
}

async function moveMatching(inbox: Inbox, verb: Verb, flags: Flags): Promise<void> {
  let matched = 0;
  let changed = 0;
  for await (const { items } of pages(inbox, filterOf(flags))) {
    matched += items.length;
    if (!flags.dryRun) changed += await inbox[`${verb}Many`](items.map((item) => item.key));
    progress(`${matched} matched so far`);
  }
  if (flags.dryRun)
    return print(
      { ok: true, matched, changed },
      () => `Matched ${count(matched, 'row')}. Nothing was changed.`,
    );
  const rest = changed < matched ? ' The rest are running, done or discarded.' : '';
  answer(changed === matched, { matched, changed }, () => `${DONE[verb]} ${changed} of ${matched}.${rest}`);
}

function move(verb: Verb, keys: string[], flags: Flags): Promise<void> {
  if (keys.length > 0) {
    if (flags.dryRun || Object.values(filterOf(flags)).some((value) => value !== undefined)) {
      throw new Error('Give keys or a filter, not both. --dry-run goes with a filter.');
    }
    return withInbox(flags, (inbox) => moveNamed(inbox, verb, keys));
  }
  if (!flags.state) throw new Error(`Name what to ${verb}: give keys, or a filter with --state.`);
  // An unset shell variable would otherwise widen the filter to the whole state.
  if (flags.search?.trim() === '') throw new Error('--search is empty.');
  if (verb === 'discard' && !flags.yes && !flags.dryRun) {
    throw new Error('Discarding cannot be undone. Count the matches with --dry-run, then add --yes.');
  }
  return withInbox(flags, (inbox) => moveMatching(inbox, verb, flags));
}

export function addMoves(group: Command): void {
  const retry = group.command('retry').description('make events due now, with a full set of attempts');
  const discard = group
    .command('discard')
    .description('give up on events for good; a later copy is a duplicate')
    .option('--yes', 'confirm discarding all that a filter matches');
  for (const command of [retry, discard]) {
    command
      .argument('[keys...]', 'keys or ids; with none, all that the filter matches')
      .option('--dry-run', 'only count what the filter matches');
    withStoreOptions(withFilterOptions(command)).action((keys: string[], flags: Flags) =>
      move(command.name() as Verb, keys, flags),
    );
  }
}
