import { isKey } from '../protocol/key.js';
import { MAX_ROWS } from '../store/batcher.js';
import type { StoreSession } from '../store/contract.js';
import type { State } from '../store/rows.js';
import { integerOption, invalidOption, timeOption } from '../support/check.js';
import { type InboxItem, toItem } from './entry.js';
import { type InboxQuery, prepareList } from './list.js';
import { effectOf } from './words.js';

/** The states that retrying and discarding apply to. */
export const ACTIONABLE: readonly State[] = ['pending', 'dead', 'unhandled', 'expected', 'lost'];
/** One call covers no more than this, so that none outlasts a proxy's timeout. */
const STEP = 1_000;

export type BulkAction = 'retry' | 'discard';

export interface BulkQuery extends Omit<InboxQuery, 'limit'> {
  /** Up to 500, in place of a filter. */
  keys?: readonly string[] | undefined;
  /** From the first step of the count. Rows that have arrived or ended since are left out. */
  asOf?: number | undefined;
}

/** Up to 1,000 rows of a bulk action, or of the count before it. */
export interface BulkStep {
  counts: Partial<Record<State, number>>;
  /** What the action does to the kinds of row that are among them. */
  effects: string[];
  /** The store's time when the count began. */
  asOf: number;
  /** Null after the last step. */
  cursor: string | null;
}

async function readItems(session: StoreSession, query: Omit<BulkQuery, 'asOf'>, asOf: number) {
  const { keys, ...filter } = query;
  if (keys) {
    integerOption('keys.length', keys.length, 0, MAX_ROWS);
    return { items: (await session.peek([...new Set(keys)].filter(isKey))).map(toItem), cursor: null };
  }
  // A list takes a blank search for none, which here would widen the action to every row.
  if (filter.search?.trim() === '') throw invalidOption('search', 'more than spaces', filter.search);
  const until = Math.min(asOf + 1, filter.until === undefined ? Infinity : timeOption('until', filter.until));
  const page = await prepareList({ ...filter, state: filter.state ?? ACTIONABLE, until, limit: STEP })(
    session,
  );
  return { ...page, items: page.items.filter(({ endedAt }) => endedAt === null || +endedAt <= asOf) };
}

export async function readStep(
  session: StoreSession,
  action: BulkAction,
  { asOf: given, ...query }: BulkQuery,
): Promise<BulkStep & { items: InboxItem[] }> {
  const asOf = given === undefined ? (await session.summary()).now : timeOption('asOf', given);
  const { items, cursor } = await readItems(session, query, asOf);
  const counts: BulkStep['counts'] = {};
  for (const { state } of items) counts[state] = (counts[state] ?? 0) + 1;
  const actionable = items.filter(({ state }) => ACTIONABLE.includes(state));
  const effects = [...new Set(actionable.map((item) => effectOf(action, item)))];
  return { items: actionable, counts, effects, asOf, cursor };
}
