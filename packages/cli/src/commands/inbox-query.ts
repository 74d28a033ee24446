import type { Inbox, InboxItem, InboxQuery, State } from '@org/sume-core';
import { EVENT_TYPES } from '@org/sume-core/adapter';
import { STATES } from '@org/sume-core/store';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { time } from '../input/values.js';

const TYPES = ['job', 'run', 'other', ...EVENT_TYPES, 'submission', 'onDead'];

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
    .addOption(new Option('--type <type>', 'a family, an event type or another kind of row').choices(TYPES))
    .option('--search <text>', 'an id or idempotency key, or part of a key or of the last error')
    .option('--since <time>', 'an age such as 2h, or an ISO time', time)
    .option('--until <time>', 'likewise', time);

export const filterOf = ({ state, type, search, since, until }: Filter): Filter => ({
  state,
  type,
  search,
  since,
  until,
});

/** By its key, the bare id that Sume shows, or its idempotency key. */
export async function find(inbox: Inbox, name: string): Promise<InboxItem | undefined> {
  const found = await inbox.find(name);
  if (found.length < 2) return found[0];
  throw new Error(
    `That id is ambiguous. Use a key: ${found
      .map(({ key }) => key)
      .sort()
      .join(' or ')}.`,
  );
}
