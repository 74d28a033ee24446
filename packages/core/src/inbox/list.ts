import type { Family } from '../protocol/classify.js';
import { EVENT_TYPES, type EventType } from '../protocol/event.js';
import type { RowQuery, StoreSession } from '../store/contract.js';
import { KINDS, type Kind, type ListedRow, type Row, STATES, type State } from '../store/rows.js';
import { newestFirst } from '../store/shared.js';
import { integerOption, invalidOption, knownOptions, timeOption } from '../support/check.js';
import { type InboxItem, toItem } from './entry.js';
import { FAMILIES, readNamed, readWithJobs, withoutAnswered } from './find.js';

const SCAN_BATCH = 500;
/** A filter that matches little returns a short page and a cursor, so that no call reads the whole store. */
const MAX_SCANNED = 5_000;

export interface InboxQuery {
  state?: State | readonly State[] | undefined;
  /**
   * An event type, a family, or one of the other two kinds. Without it, a submission is listed until its
   * job takes its place, and a call of `onDead` only if it is dead.
   */
  type?: EventType | Family | Exclude<Kind, 'event'> | undefined;
  /** Part of a key or a last error. A whole key, id or idempotency key is found at once, and alone. */
  search?: string | undefined;
  since?: Date | string | number | undefined;
  until?: Date | string | number | undefined;
  /** 50 by default, and 1,000 at most. */
  limit?: number | undefined;
  cursor?: string | null | undefined;
}

export interface InboxPage {
  /** Newest first. With `type` or `search`, a page may be short or empty and still have a cursor. */
  items: InboxItem[];
  /** Null on the last page. */
  cursor: string | null;
}

export interface SearchVerdict {
  /** Some row has exactly this key, id or idempotency key. If not, a list has only near matches. */
  isExact: boolean;
  /** The keys of those rows that the filter hides. */
  hidden: string[];
  /** Null if the list says it all. */
  message: string | null;
}

function readCursor(cursor: InboxQuery['cursor']): RowQuery['after'] {
  if (cursor == null) return null;
  const [, receivedAt, tiebreak] =
    /^(\d{1,15}) (\P{Cc}+)$/u.exec(Buffer.from(`${cursor}`, 'base64url').toString()) ?? [];
  if (tiebreak === undefined) throw invalidOption('cursor', 'the cursor of an earlier page', cursor);
  return { receivedAt: Number(receivedAt), tiebreak };
}

const writeCursor = (row: ListedRow): string =>
  Buffer.from(`${row.receivedAt} ${row.tiebreak}`).toString('base64url');

function readQuery(query: InboxQuery) {
  knownOptions('inbox.list', query, ['state', 'type', 'search', 'since', 'until', 'limit', 'cursor']);
  const { type } = query;
  const states = [...new Set([query.state ?? STATES].flat())];
  if (!states.every((state) => STATES.includes(state))) {
    throw invalidOption('state', `among ${STATES.join(', ')}`, query.state);
  }
  const types = [...EVENT_TYPES, ...FAMILIES, 'submission', 'onDead'];
  if (type !== undefined && !types.includes(type))
    throw invalidOption('type', `one of ${types.join(', ')}`, type);
  const since = query.since === undefined ? 0 : Math.max(0, timeOption('since', query.since));
  const until = query.until === undefined ? Number.MAX_SAFE_INTEGER : timeOption('until', query.until);
  const limit = integerOption('limit', query.limit ?? 50, 1, 1_000);
  const start = readCursor(query.cursor);
  const search = query.search?.trim() ?? '';
  const needle = search.toLowerCase();

  const statesOf = (kind: Kind): State[] => {
    if (type === 'submission' || type === 'onDead') return kind === type ? states : [];
    if (kind === 'event' || type !== undefined) return kind === 'event' ? states : [];
    return states.filter((state) => (kind === 'submission' ? state !== 'done' : state === 'dead'));
  };
  const isOfType = (row: Row) =>
    type === undefined || row.type === type || row.kind === type || row.key.startsWith(`${type}:`);
  const isWanted = (row: Row) =>
    isOfType(row) &&
    statesOf(row.kind).includes(row.state) &&
    row.receivedAt >= since &&
    row.receivedAt < until;
  const matches = (row: Row) =>
    isOfType(row) && (row.key.toLowerCase().includes(needle) || !!row.error?.toLowerCase().includes(needle));
  return { type, search, needle, since, until, limit, start, statesOf, isWanted, matches };
}

export async function explainSearch(session: StoreSession, query: InboxQuery): Promise<SearchVerdict> {
  const { search, isWanted } = readQuery(query);
  if (search === '') return { isExact: false, hidden: [], message: null };
  const rows = await readNamed(session, search);
  if (rows.length === 0) {
    const message = `If ${JSON.stringify(search)} is a whole id or idempotency key, its result never arrived, and it was never expected or submitted.`;
    return { isExact: false, hidden: [], message };
  }
  const hidden = withoutAnswered(rows).filter((row) => !isWanted(row));
  const message = hidden.map(({ key, state }) => `${key} is ${state}, hidden by your filter.`).join(' ');
  return { isExact: true, hidden: hidden.map(({ key }) => key), message: message || null };
}

/** Checks a query, and returns the function that answers it. */
export function prepareList(query: InboxQuery): (session: StoreSession) => Promise<InboxPage> {
  const { type, search, needle, since, until, limit, start, statesOf, isWanted, matches } = readQuery(query);

  /** Answers a search in one page if it matches few rows, however old they are. */
  async function findFew(session: StoreSession): Promise<Row[] | undefined> {
    const named = await readNamed(session, search);
    // Even if the filter hides it: a search for `job_1` must not widen to `job_10`.
    if (named.length > 0) return named.filter(isWanted);
    if (!/^[ -~]+$/.test(needle)) return undefined;
    const keys = await session.search(needle, SCAN_BATCH);
    const rows = keys.length < SCAN_BATCH ? (await readWithJobs(session, keys)).filter(isWanted) : undefined;
    return rows && rows.length <= limit ? rows.sort((a, b) => b.receivedAt - a.receivedAt) : undefined;
  }

  async function readBatch(
    session: StoreSession,
    after: RowQuery['after'],
    size: number,
  ): Promise<ListedRow[]> {
    const queries = KINDS.map((kind) => ({ kind, states: statesOf(kind), since, until, after, limit: size }));
    const pages = queries.filter((each) => each.states.length > 0).map((each) => session.list(each));
    return newestFirst((await Promise.all(pages)).flat(), size);
  }

  return async (session) => {
    const few = search && !start ? await findFew(session) : undefined;
    if (few) return { items: few.map(toItem), cursor: null };
    const batch = type || search ? Math.max(SCAN_BATCH, limit + 1) : limit + 1;
    const items: InboxItem[] = [];
    let last: ListedRow | undefined;
    for (let scanned = 0; scanned < MAX_SCANNED; scanned += batch) {
      const rows = await readBatch(session, last ?? start, batch);
      for (const row of rows) {
        if (matches(row)) {
          if (last && items.length === limit) return { items, cursor: writeCursor(last) };
          items.push(toItem(row));
        }
        last = row;
      }
      if (rows.length < batch) return { items, cursor: null };
    }
    return { items, cursor: last ? writeCursor(last) : null };
  };
}
