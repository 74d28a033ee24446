import type { Inbox, InboxEntry, InboxPage, InboxQuery, State } from '@org/sume-core';
import { EVENT_TYPES } from '@org/sume-core/adapter';
import { STATES } from '@org/sume-core/store';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { time } from '../input/values.js';

const FAMILIES = ['job', 'run', 'other'];
const PAGE_SIZE = 1_000;

export type Filter = Pick<InboxQuery, 'type' | 'search' | 'since' | 'until'> & { state?: State[] };

function states(text: string, earlier: State[] = []): State[] {
  const given = text.split(',').map((state) => state.trim()) as State[];
  if (given.every((state) => STATES.includes(state))) return [...earlier, ...given];
  throw new InvalidArgumentError(`The states are ${STATES.join(', ')}.`);
}

export const withFilterOptions = (command: Command): Command =>
  command
    .optionsGroup('Filter:')
    .option('--state <states>', `one or more, with commas: ${STATES.join(', ')}`, states)
    .addOption(
      new Option('--type <type>', 'a family or an event type').choices([...FAMILIES, ...EVENT_TYPES]),
    )
    .option('--search <text>', 'part of a key or of the last error')
    .option('--since <time>', 'an age such as 2h, or an ISO time', time)
    .option('--until <time>', 'likewise', time);

export const filterOf = ({ state, type, search, since, until }: Filter): Filter => ({
  state,
  type,
  search,
  since,
  until,
});

/** Follows cursors, past the empty pages that a rare match leaves, until `limit` items have come. */
export async function* pages(
  inbox: Inbox,
  filter: Filter,
  limit = Number.POSITIVE_INFINITY,
  start?: string,
): AsyncGenerator<InboxPage> {
  let cursor: string | null | undefined = start;
  for (let left = limit; left > 0 && cursor !== null; ) {
    const page: InboxPage = await inbox.list({ ...filter, cursor, limit: Math.min(left, PAGE_SIZE) });
    yield page;
    left -= page.items.length;
    cursor = page.cursor;
  }
}

/** By its key, or by the bare id that Sume shows. */
export async function find(inbox: Inbox, keyOrId: string): Promise<InboxEntry | undefined> {
  const exact = await inbox.get(keyOrId);
  if (exact) return exact;
  const entries = await Promise.all(FAMILIES.map((family) => inbox.get(`${family}:${keyOrId}`)));
  const found = entries.filter((entry) => entry !== undefined);
  if (found.length < 2) return found[0];
  throw new Error(`That id is ambiguous. Use a key: ${found.map((entry) => entry.key).join(' or ')}.`);
}
