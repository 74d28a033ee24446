// Turns the contract's values into the functions' arguments, and their answers back.
import {
  type Claim,
  type ClaimRequest,
  type Expectation,
  type NewEvent,
  QUEUES,
  type StepStatus,
  type StoredRow,
  type Submission,
  type Update,
} from '@org/sume-core/store';
import type { TextRow } from './database.js';

/** Fields by key. It has no prototype, so any key is safe. */
type Keyed = Record<string, object>;
const keyed = (): Keyed => Object.create(null);

/** A call's bodies travel as one binary parameter, so they are never encoded. */
export class Bodies {
  readonly #parts: Uint8Array[] = [];
  #size = 0;

  /** Returns where the body starts. */
  add(body: Uint8Array): number {
    this.#parts.push(body);
    this.#size += body.length;
    return this.#size - body.length;
  }

  join(): Buffer {
    return Buffer.concat(this.#parts, this.#size);
  }
}

export const eventFields = ({ type, source, trace, lease, body }: NewEvent, bodies: Bodies): object => ({
  type,
  source,
  trace: trace ?? undefined,
  token: lease?.token,
  leaseMs: lease?.leaseMs,
  start: bodies.add(body),
  size: body.length,
});

export const expectationFields = (
  { meta, link, history, dueInMs, body }: Expectation,
  bodies: Bodies,
): object => ({ meta, link, history, dueInMs, start: bodies.add(body), size: body.length });

export const submissionFields = (
  { meta, trace, digest, body }: Submission,
  bodies: Bodies,
  place: number,
): object => ({ meta, trace, digest, place, start: bodies.add(body), size: body.length });

export function encodeRows<T extends { key: string }>(
  rows: readonly T[],
  fieldsOf: (row: T, bodies: Bodies, place: number) => object,
): [json: string, bodies: Buffer] {
  const bodies = new Bodies();
  const all = keyed();
  for (const [place, row] of rows.entries()) all[row.key] = fieldsOf(row, bodies, place);
  return [JSON.stringify(all), bodies.join()];
}

type Group = Partial<Record<'updates' | 'expectations' | 'events' | 'onDead', Keyed>>;

/**
 * The server writes a group with one statement for each of its parts. An update that shares a key with an
 * earlier one starts a new group, so the result is that of applying the updates one by one.
 */
export function encodeUpdates(
  updates: readonly Update[],
): [groups: string, keysToLock: string[] | null, bodies: Buffer] {
  const bodies = new Bodies();
  const groups: Group[] = [];
  const lastGroupOf = new Map<string, Group>();
  let group: Group | undefined;
  const put = (part: keyof Group, key: string, fields: object) => {
    if (!group) return;
    group[part] ??= keyed();
    group[part][key] = fields;
    lastGroupOf.set(key, group);
  };
  for (const [place, { key, dueInMs, followUps, ...fields }] of updates.entries()) {
    const { expectation, event, onDead } = followUps ?? {};
    const keys = [key, expectation?.key, event?.key, onDead];
    if (!group || keys.some((each) => each !== undefined && lastGroupOf.get(each) === group)) {
      group = {};
      groups.push(group);
    }
    put('updates', key, { ...fields, dueInMs: dueInMs ?? undefined, place });
    if (expectation)
      put('expectations', expectation.key, { ...expectationFields(expectation, bodies), after: key });
    if (event) put('events', event.key, { ...eventFields(event, bodies), after: key });
    if (onDead) put('onDead', onDead, { after: key });
  }
  const statements = groups.flatMap(Object.keys).length;
  return [JSON.stringify(groups), statements > 1 ? [...lastGroupOf.keys()] : null, bodies.join()];
}

export const encodeRequests = (requests: readonly ClaimRequest[]): string =>
  JSON.stringify(requests.map(({ queue, ...request }) => ({ ...request, ...QUEUES[queue] })));

const decodeBody = (base64: string | null | undefined): Buffer | null =>
  base64 == null ? null : Buffer.from(base64, 'base64');

export const decodeRow = ([fields, base64]: TextRow): StoredRow => ({
  ...JSON.parse(fields ?? 'null'),
  body: decodeBody(base64),
});

/** The server sends the row as it was before the claim. */
export function decodeClaim([fields, base64]: TextRow, { queue, leaseMs }: ClaimRequest, now: number): Claim {
  // biome-ignore format: the order of the server's array
  const [key, was, type, source, attempts, lapses, error, receivedAt, link, meta, trace, history, expectedAt, sentAt, finished] =
    JSON.parse(fields ?? 'null');
  const { kind, to: state } = QUEUES[queue];
  const lapsed = was === 'running';
  // biome-ignore format: what the claim changed, then what it did not
  return {
    state, lapsed, attempts: attempts + 1, lapses: lapses + Number(lapsed), dueAt: now + Math.round(leaseMs), endedAt: null,
    key, kind, type, source, error, receivedAt, link, meta, trace, history, expectedAt, sentAt, finished, body: decodeBody(base64),
  };
}

export function decodeStatus(status: string): StepStatus {
  if (status === 'new' || status === 'lease_lost') return status;
  return { result: status === 'finished' ? null : status.slice('finished:'.length) };
}
