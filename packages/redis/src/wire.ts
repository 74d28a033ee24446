import { KINDS, type Kind, type Row, type RowDetails, STATES, type State } from '@org/sume-core/store';

export const FORMAT_VERSION = 2;

/**
 * A record is this header and then its details as JSON. The header has all that the common writes
 * change, so they parse no JSON: kind, state, flags, attempts, lapses, token, `receivedAt`, and `dueAt`
 * or `endedAt`. Kinds and states count from 1, and a token or time of 0 is null.
 */
export const HEADER = '>BBBI4I4I6I6d';
export const HEADER_BYTES = 31;
export const FLAGS = { pruned: 1, erased: 2 };

type Details = Partial<Pick<Row, 'type' | 'source' | 'link'> & Omit<RowDetails, 'body' | 'lapses'>>;

/** Rows as a script returns them. A key that has no row has a null record. */
export type Page = [records: (Buffer | null)[], errors: (Buffer | null)[]];

const WAITING: readonly State[] = ['pending', 'running', 'expected'];

const detailsOf = (record: Buffer): Details => JSON.parse(record.toString('utf8', HEADER_BYTES));

export function toRow(key: string, record: Buffer, error?: Buffer | null, details = detailsOf(record)): Row {
  const state = STATES[record.readUInt8(1) - 1] as State;
  const at = record.readDoubleBE(23) || null;
  const isWaiting = WAITING.includes(state);
  return {
    key,
    kind: KINDS[record.readUInt8(0) - 1] as Kind,
    state,
    type: details.type ?? null,
    source: details.source ?? null,
    attempts: record.readUInt32BE(3),
    error: error?.toString() ?? null,
    receivedAt: record.readUIntBE(17, 6),
    dueAt: isWaiting ? at : null,
    endedAt: isWaiting ? null : at,
    link: details.link ?? null,
  };
}

export function toDetailedRow(
  key: string,
  record: Buffer,
  error?: Buffer | null,
  body: Buffer | null = null,
): Row & RowDetails {
  const details = detailsOf(record);
  return Object.assign(toRow(key, record, error, details), {
    body,
    meta: details.meta ?? null,
    trace: details.trace ?? null,
    history: details.history ?? null,
    expectedAt: details.expectedAt ?? null,
    sentAt: details.sentAt ?? null,
    lapses: record.readUInt32BE(7),
  });
}

export const isErased = (record: Buffer): boolean => (record.readUInt8(2) & FLAGS.erased) !== 0;

/** Redis refuses JSON that has a lone surrogate, so each becomes U+FFFD, as it does in UTF-8. */
export function toJson(value: unknown): string {
  const json = JSON.stringify(value);
  if (!json.includes('\\ud')) return json;
  return JSON.stringify(value, (_, item) => (typeof item === 'string' ? Buffer.from(item).toString() : item));
}

export const fromJson = <T>(json: Buffer): T => JSON.parse(json.toString());

/** Lua writes an empty array as an empty object. */
export const listOf = <T>(list: T[] | Record<string, never>): T[] => (Array.isArray(list) ? list : []);
