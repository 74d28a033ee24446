import { type Batch, type BatchResult, packBodies, type State } from '@org/sume-core/store';

type WireInsert = [
  key: string,
  type: string,
  source: string,
  trace: string | null,
  start: number,
  size: number,
];
type WireUpdate = [
  key: string,
  token: number,
  state: State,
  dueInMs: number | null,
  attempts: number,
  suspicion: number,
  error: string | null,
];

export interface WireRows {
  lease: Batch['lease'];
  inserts: WireInsert[];
  updates: WireUpdate[];
}

/** Only what differs from the usual outcome, by index. */
export interface WireResult {
  now: number;
  inserted: Map<number, BatchResult['inserted'][number]>;
  refused: Set<number>;
}

const STORED = Object.freeze({ stored: true, meta: null });

/** One string and one buffer cross to a thread several times faster than the objects would. */
export function encodeBatch({ inserts, lease, updates }: Batch): [rows: string, bodies: Uint8Array] {
  const { bytes, offsets } = packBodies(inserts);
  const rows: WireRows = {
    lease,
    inserts: inserts.map((row, index) => [
      row.key,
      row.type,
      row.source,
      row.trace,
      offsets[index] ?? 0,
      row.body.length,
    ]),
    updates: updates.map((row) => [
      row.key,
      row.token,
      row.state,
      row.dueInMs,
      row.attempts,
      row.suspicion,
      row.error,
    ]),
  };
  return [JSON.stringify(rows), bytes];
}

export const decodeResult = (batch: Batch, { now, inserted, refused }: WireResult): BatchResult => ({
  now,
  inserted: batch.inserts.map((_, index) => inserted.get(index) ?? STORED),
  updated: batch.updates.map((_, index) => !refused.has(index)),
});
