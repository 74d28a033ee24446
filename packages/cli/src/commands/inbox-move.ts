import type { BulkAction, BulkQuery, BulkStep, Inbox, State } from '@org/sume-core';
import { ERASE_EFFECT } from '@org/sume-core/adapter';
import type { Command } from 'commander';
import { type StoreFlags, withInbox, withStoreOptions } from '../input/store.js';
import { answer, note, print, progress } from '../output/print.js';
import { count, neutral } from '../output/text.js';
import { type Filter, filterOf, find, withFilterOptions } from './inbox-query.js';

type Flags = StoreFlags & Filter & { dryRun?: true; yes?: true };

const DONE = { retry: 'Retried', discard: 'Discarded', erase: 'Erased' };

/** A store that fails during a write may have applied it. */
const mayHaveHappened = (cause: unknown): never => {
  throw new Error('The store failed part way, so some or all of the change may have happened', { cause });
};

/** A submission that has a job has nothing left to change, so its key stands for the job. */
async function findWork(inbox: Inbox, name: string) {
  const item = await find(inbox, name);
  return item?.kind === 'submission' && item.linkedKey ? find(inbox, item.linkedKey) : item;
}

async function moveNamed(inbox: Inbox, verb: BulkAction | 'erase', keys: string[]): Promise<void> {
  // All are looked up first, so that an ambiguous id stops the command before anything has changed.
  const named = [...new Set(keys)];
  const items = await Promise.all(named.map((key) => findWork(inbox, key)));
  const skipped: { key: string; reason: string }[] = [];
  const effects = new Set<string>();
  for (const [index, key] of named.entries()) {
    const item = items[index];
    if (!item) {
      skipped.push({ key, reason: 'is not in this inbox' });
    } else if (verb === 'erase') {
      if (!(await inbox.erase(item.key).catch(mayHaveHappened))) skipped.push({ key, reason: 'is running' });
    } else {
      const step = await inbox.changeMatching(verb, { keys: [item.key] }).catch(mayHaveHappened);
      if (step.changed === 0) skipped.push({ key, reason: `is ${item.state}` });
      for (const effect of step.effects) effects.add(effect);
    }
    progress(`${index + 1} of ${named.length}`);
  }
  if (verb === 'discard') for (const effect of effects) note(effect);
  const changed = named.length - skipped.length;
  const reasons = skipped.map(({ key, reason }) => neutral(`Skipped: ${key} ${reason}.`));
  answer(skipped.length === 0, { matched: named.length, changed, skipped }, () =>
    [`${DONE[verb]} ${changed} of ${named.length}.`, ...reasons].join('\n'),
  );
}

async function* steps<T extends BulkStep>(query: BulkQuery, call: (query: BulkQuery) => Promise<T>) {
  for (let next = query; next.cursor !== null; ) {
    const step = await call(next);
    yield step;
    next = { ...query, asOf: step.asOf, cursor: step.cursor };
  }
}

async function countAll(inbox: Inbox, verb: BulkAction, filter: Filter) {
  const counts: BulkStep['counts'] = {};
  const effects = new Set<string>();
  let matched = 0;
  let asOf: number | undefined;
  for await (const step of steps(filter, (query) => inbox.countMatching(verb, query))) {
    for (const [state, amount] of Object.entries(step.counts) as [State, number][]) {
      counts[state] = (counts[state] ?? 0) + amount;
      matched += amount;
    }
    for (const effect of step.effects) effects.add(effect);
    asOf = step.asOf;
    progress(`${matched} matched so far`);
  }
  return { counts, effects, matched, asOf };
}

async function moveMatching(inbox: Inbox, verb: BulkAction, flags: Flags): Promise<void> {
  const filter = filterOf(flags);
  const { counts, effects, matched, asOf } = await countAll(inbox, verb, filter);
  const byState = Object.entries(counts).map(([state, amount]) => `${amount} ${state}`);
  const found = `Matched ${count(matched, 'row')}${matched > 0 ? `: ${byState.join(', ')}` : ''}.`;
  if (!flags.dryRun) note(found);
  for (const effect of effects) note(effect);
  if (flags.dryRun)
    return print({ ok: true, matched, changed: 0, counts }, () => `${found} Nothing was changed.`);
  if (verb === 'discard' && !flags.yes) throw new Error('Discarding cannot be undone. Add --yes to go on.');
  let changed = 0;
  const change = (query: BulkQuery) => inbox.changeMatching(verb, query).catch(mayHaveHappened);
  for await (const step of steps({ ...filter, asOf }, change)) {
    changed += step.changed;
    progress(`${changed} of ${matched}`);
  }
  const rest = changed < matched ? ' The rest are running, done or discarded, or have changed since.' : '';
  answer(
    changed >= matched,
    { matched, changed, counts },
    () => `${DONE[verb]} ${changed} of ${matched}.${rest}`,
  );
}

function move(verb: BulkAction, keys: string[], flags: Flags): Promise<void> {
  if (keys.length > 0) {
    if (flags.dryRun || Object.values(filterOf(flags)).some((value) => value !== undefined)) {
      throw new Error('Give keys or a filter, not both. --dry-run goes with a filter.');
    }
    return withInbox(flags, (inbox) => moveNamed(inbox, verb, keys));
  }
  if (!flags.state) throw new Error(`Name what to ${verb}: give keys, or a filter with --state.`);
  // An unset shell variable would otherwise widen the filter to the whole state.
  if (flags.search?.trim() === '') throw new Error('--search is empty.');
  return withInbox(flags, (inbox) => moveMatching(inbox, verb, flags));
}

function erase(keys: string[], flags: Flags): Promise<void> {
  if (!flags.yes) throw new Error(`${ERASE_EFFECT} This cannot be undone. Add --yes to go on.`);
  return withInbox(flags, (inbox) => moveNamed(inbox, 'erase', keys));
}

export function addMoves(group: Command): void {
  const retry = group.command('retry').description('make work due now, with a full set of attempts');
  const discard = group
    .command('discard')
    .description('stop handling an event, polling an expectation or sending a submission, for good')
    .option('--yes', 'confirm discarding all that a filter matches');
  for (const command of [retry, discard]) {
    command
      .argument('[keys...]', 'keys, ids or idempotency keys; with none, all that the filter matches')
      .option('--dry-run', 'only count what the filter matches, by state');
    withStoreOptions(withFilterOptions(command)).action((keys: string[], flags: Flags) =>
      move(command.name() as BulkAction, keys, flags),
    );
  }
  const erasing = group
    .command('erase')
    .summary('remove the data of a piece of work for good')
    .description(ERASE_EFFECT)
    .argument('<keys...>', 'keys, ids or idempotency keys')
    .option('--yes', 'confirm erasing');
  withStoreOptions(erasing).action(erase);
}
