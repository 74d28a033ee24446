import type { ListedRow, State, StoredRow } from '@org/sume-core/store';

type Maybe<T> = T | false;

/** A row as the scripts keep it, with its key. */
export type WireRow = [
  key: string,
  row: [
    state: State,
    type: Maybe<string>,
    source: Maybe<NonNullable<StoredRow['source']>>,
    attempts: number,
    suspicion: number,
    token: Maybe<number>,
    receivedAt: number,
    dueAt: Maybe<number>,
    error: Maybe<string>,
    meta: Maybe<string>,
    trace: Maybe<string>,
  ],
  lapsed?: boolean,
];

const orNull = <T>(value: Maybe<T>): T | null => (value === false ? null : value);

/** Lua writes an empty array as an empty object. */
export const parseRows = (json: Buffer): WireRow[] => Object.values(JSON.parse(json.toString()));

export function toRow([key, row]: WireRow, body: Buffer | null = null): StoredRow {
  const [state, type, source, attempts, suspicion, , receivedAt, dueAt, error, meta, trace] = row;
  return {
    key,
    state,
    type: orNull(type),
    source: orNull(source),
    attempts,
    suspicion,
    receivedAt,
    dueAt: orNull(dueAt),
    error: orNull(error),
    meta: orNull(meta),
    trace: orNull(trace),
    body,
  };
}

/** In hex, a key sorts as its bytes do, which is how Redis breaks a tie. */
export const toListedRow = (row: WireRow): ListedRow => ({
  ...toRow(row),
  tiebreak: Buffer.from(row[0]).toString('hex'),
});
