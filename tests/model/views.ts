// What a session holds, without the differences that the contract allows between stores.
import { KINDS, type Row, type StoredRow, type StoreSession } from '@org/sume-core/store';
import { KEYS } from './calls.ts';

export const byKey = (a: { key: string }, b: { key: string }) => (a.key < b.key ? -1 : 1);

export const withPlainBody = (row) => ({ ...row, body: row.body && [...row.body] });

export function brief(row: Row): Row {
  const { key, kind, state, type, source, attempts, error, receivedAt, dueAt, endedAt, link } = row;
  return { key, kind, state, type, source, attempts, error, receivedAt, dueAt, endedAt, link };
}

export async function rowsOf(session: StoreSession): Promise<StoredRow[]> {
  return (await session.get(KEYS)).sort(byKey).map((row) => ({
    ...withPlainBody(row),
    // A record whose owner has no row yet does not show when it was written, so that time is left out.
    steps: row.steps.map(({ name, result }) => [name, result]).sort(),
  }));
}

export async function viewOf(session: StoreSession) {
  const [rows, peeked, summary] = await Promise.all([rowsOf(session), session.peek(KEYS), session.summary()]);
  const { counts, oldestPendingAt, dueAt, notes } = summary;
  const filled = (kind) => Object.fromEntries(Object.entries(counts[kind]).filter(([, count]) => count));
  return {
    rows,
    peeked: peeked.map(brief).sort(byKey),
    counts: KINDS.map(filled),
    oldestPendingAt,
    dueAt,
    notes,
  };
}

export const activityOf = async (session: StoreSession) =>
  (await session.activity(2)).reduce(([a, f], { arrived, failed }) => [a + arrived, f + failed], [0, 0]);

export const timesIn = (rows: StoredRow[]): number[] =>
  rows
    .flatMap((row) => [row.receivedAt, row.dueAt, row.endedAt, row.expectedAt])
    .filter((time) => time !== null);
