import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ClaimRequest, Expectation, NewEvent, State, Submission, Update } from '@org/sume-core/store';

export const MINUTE = 60_000;
/** The largest token that core makes. */
export const TOKEN = 2 ** 48 - 1;
export const ODD_TEXT = `"quoted" 'x' \\ / é😀\n\t\u001b[31m $1 ? | {a,b}`;
/** JSON text that changes if a store parses it and writes it again. */
export const ODD_JSON = '{"z": 1.0, "a":[], "nul":"\\u0000", "half":"\\ud800", "big":12345678901234567890}';
export const ODD_KEYS = [
  'a',
  'A',
  'a ',
  `'"\\{},%_*/|`,
  'é😀',
  '\uff21',
  '😀'.repeat(256),
  'NULL',
  '1e3',
].map((id) => `job:${id}`);

export const newEvent = (key: string, fields: Partial<NewEvent> = {}): NewEvent => ({
  key,
  type: 'job.completed',
  source: 'webhook',
  body: Buffer.from(JSON.stringify({ key })),
  trace: null,
  lease: null,
  ...fields,
});

export const leased = (key: string, fields: Partial<NewEvent> = {}): NewEvent =>
  newEvent(key, { lease: { token: TOKEN, leaseMs: MINUTE }, ...fields });

export const newExpectation = (key: string, fields: Partial<Expectation> = {}): Expectation => ({
  key,
  body: Buffer.from('{"poll":true}'),
  meta: null,
  link: null,
  history: null,
  dueInMs: 0,
  ...fields,
});

export const newSubmission = (key: string, fields: Partial<Submission> = {}): Submission => ({
  key,
  body: Buffer.from(JSON.stringify({ key })),
  meta: null,
  trace: null,
  digest: `digest of ${key}`,
  ...fields,
});

export const newUpdate = (key: string, state: State, fields: Partial<Update> = {}): Update => ({
  key,
  token: TOKEN,
  state,
  dueInMs: ['pending', 'running', 'expected'].includes(state) ? MINUTE : null,
  attempts: 1,
  lapses: 0,
  ...fields,
});

export const newRequest = (fields: Partial<ClaimRequest> = {}): ClaimRequest => ({
  queue: 'events',
  limit: 500,
  maxBytes: 2 ** 26,
  types: (fields.queue ?? 'events') === 'events' ? ['run.canceled'] : [],
  token: TOKEN,
  leaseMs: MINUTE,
  ...fields,
});

export const keysOf = (rows: readonly { key: string }[]): string[] => rows.map((row) => row.key);

export const numbered = (count: number, prefix = 'job'): string[] =>
  Array.from({ length: count }, (_, index) => `${prefix}:${index}`);

/** Lets the store's clock reach another millisecond. */
export const tick = (): Promise<void> => sleep(3);

/** Compares the named fields. Bodies are compared as bytes, whatever their class. */
export function assertFields<T extends object>(actual: T | undefined, expected: Partial<T>): void {
  const plain = (value: unknown) =>
    value instanceof Uint8Array ? Buffer.from(value).toString('base64') : value;
  const pick = (from: Partial<T> | undefined) =>
    Object.fromEntries(Object.keys(expected).map((field) => [field, plain(from?.[field as keyof T])]));
  assert.deepEqual(pick(actual), pick(expected));
}
