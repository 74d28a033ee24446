// One string and one buffer cross to a thread several times faster than the objects would.
import { packBodies } from '@org/sume-core/store';

export interface Packed<Row> {
  json: string;
  bytes: Uint8Array;
  offsets: number[];
  /** This carries the type, and is never set. */
  rowType?: Row;
}

type WithBody = { body: Uint8Array };

/** The parts of a row that have a body: the row itself, or the follow-ups of an update. */
function partsWithBody(row: object): WithBody[] {
  if ('body' in row) return [row as WithBody];
  const { followUps } = row as { followUps?: { expectation?: WithBody; event?: WithBody } };
  return followUps ? [followUps.expectation, followUps.event].filter((part) => part !== undefined) : [];
}

function withoutBodies(row: object): object {
  if ('body' in row) return { ...row, body: 0 };
  const { followUps } = row as { followUps?: { expectation?: WithBody; event?: WithBody } };
  if (!followUps) return row;
  const [expectation, event] = [followUps.expectation, followUps.event].map(
    (part) => part && withoutBodies(part),
  );
  return { ...row, followUps: { ...followUps, expectation, event } };
}

export const pack = <Row extends object>(rows: readonly Row[]): Packed<Row> => ({
  json: JSON.stringify(rows.map(withoutBodies)),
  ...packBodies(rows.flatMap(partsWithBody)),
});

export function unpack<Row extends object>({ json, bytes, offsets }: Packed<Row>): Row[] {
  const rows: Row[] = JSON.parse(json);
  for (const [index, part] of rows.flatMap(partsWithBody).entries()) {
    part.body = bytes.subarray(offsets[index], offsets[index + 1]);
  }
  return rows;
}
