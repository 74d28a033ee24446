import type { Family } from '../protocol/classify.js';
import { EVENT_TYPES, type EventType } from '../protocol/event.js';
import { isKey } from '../protocol/key.js';
import {
  type ListedRow,
  type Row,
  type RowQuery,
  STATES,
  type State,
  type StoreSession,
} from '../store/contract.js';
import { integerOption, invalidOption, knownOptions, timeOption } from '../support/check.js';
import { type InboxItem, toItem } from './entry.js';

const FAMILIES = ['job', 'run', 'other'] as const;
const SCAN_BATCH = 500;
/** A filter that matches little returns a short page and a cursor, so that no call reads the whole store. */
const MAX_SCANNED = 5_000;

export interface InboxQuery {
  state?: State | readonly State[] | undefined;
  /** An event type, or a family. */
  type?: EventType | Family | undefined;
  /** Part of a key or a last error. A whole key or id is found at once, however old. */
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

function readCursor(cursor: InboxQuery['cursor']): RowQuery['after'] {
  if (cursor == null) return null;
  const [, receivedAt, tiebreak] =
    /^(\d{1,15}) (\P{Cc}+)$/u.exec(Buffer.from(`${cursor}`, 'base64url').toString()) ?? [];
  if (tiebreak === undefined) throw invalidOption('cursor', 'the cursor of an earlier page', cursor);
  return { receivedAt: Number(receivedAt), tiebreak };
}

const writeCursor = (row: ListedRow): string =>
  Buffer.from(`${row.receivedAt} ${row.tiebreak}`).toString('base64url');

/** Checks a query, and returns the function that answers it. */
export function prepareList(query: InboxQuery): (session: StoreSession) => Promise<InboxPage> {
  knownOptions('inbox.list', query, ['state', 'type', 'search', 'since', 'until', 'limit', 'cursor']);
  const { type } = query;
  const states = [...new Set([query.state ?? STATES].flat())];
  if (!states.every((state) => STATES.includes(state))) {
    throw invalidOption('state', `among ${STATES.join(', ')}`, query.state);
  }
  const types = [...EVENT_TYPES, ...FAMILIES];
  if (type !== undefined && !types.includes(type))
    throw invalidOption('type', `one of ${types.join(', ')}`, type);
  const since = query.since === undefined ? 0 : Math.max(0, timeOption('since', query.since));
  const until = query.until === undefined ? Number.MAX_SAFE_INTEGER : timeOption('until', query.until);
  const limit = integerOption('limit', query.limit ?? 50, 1, 1_000);
  const start = readCursor(query.cursor);
  const search = query.search?.trim() ?? '';
  const needle = search.toLowerCase();

  const isOfType = (row: Row) => type === undefined || row.type === type || row.key.startsWith(`${type}:`);
  const matches = (row: Row) =>
    isOfType(row) && (row.key.toLowerCase().includes(needle) || !!row.error?.toLowerCase().includes(needle));

  async function findExactly(session: StoreSession): Promise<Row[]> {
    const keys = [search, ...FAMILIES.map((family) => `${family}:${search}`)].filter(isKey);
    const rows = await Promise.all(keys.map((key) => session.get(key)));
    return rows
      .filter((row) => row !== undefined)
      .filter(
        (row) =>
          isOfType(row) && states.includes(row.state) && row.receivedAt >= since && row.receivedAt < until,
      );
  }

  return async (session) => {
    const exact = search && !start ? await findExactly(session) : [];
    if (exact.length > 0) return { items: exact.map(toItem), cursor: null };
    const batch = type || search ? Math.max(SCAN_BATCH, limit + 1) : limit + 1;
    const items: InboxItem[] = [];
    let last: ListedRow | undefined;
    for (let scanned = 0; scanned < MAX_SCANNED; scanned += batch) {
      const rows = await session.list({ states, since, until, after: last ?? start, limit: batch });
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
