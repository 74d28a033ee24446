import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import type {
  Claim,
  ClaimRequest,
  NewEvent,
  State,
  Store,
  StoredRow,
  StoreSession,
  Update,
} from '@org/sume-core/store';

export const MINUTE = 60_000;
/** The largest token that core makes. */
export const TOKEN = 2 ** 48 - 1;

export const newEvent = (key: string, fields: Partial<NewEvent> = {}): NewEvent => ({
  key,
  type: 'job.completed',
  source: 'webhook',
  body: Buffer.from(JSON.stringify({ key })),
  trace: null,
  ...fields,
});

export const keysOf = (rows: readonly { key: string }[]): string[] => rows.map((row) => row.key);

export const numbered = (count: number): string[] =>
  Array.from({ length: count }, (_, index) => `job:${index}`);

/** A session under a name of its own, with shorthands for the cases. */
export class Probe {
  readonly session: StoreSession;
  readonly #store: Store;
  readonly #name: string;
  readonly #opened: StoreSession[];

  private constructor(store: Store, name: string, session: StoreSession, opened: StoreSession[]) {
    this.session = session;
    this.#store = store;
    this.#name = name;
    this.#opened = opened;
  }

  static async open(
    store: Store,
    opened: StoreSession[],
    name = `conformance-${randomUUID()}`,
  ): Promise<Probe> {
    const session = await store.open({ name, create: true });
    opened.push(session);
    return new Probe(store, name, session, opened);
  }

  /** Another session on the same rows, as a second process would have. */
  peer(): Promise<Probe> {
    return Probe.open(this.#store, this.#opened, this.#name);
  }

  /** A session under another name. */
  stranger(): Promise<Probe> {
    return Probe.open(this.#store, this.#opened);
  }

  async insert(events: (string | NewEvent)[], leased = 0, leaseMs = MINUTE) {
    const inserts = events.map((event) => (typeof event === 'string' ? newEvent(event) : event));
    const lease = { token: TOKEN, leaseMs, count: leased };
    return (await this.session.commit({ inserts, lease, updates: [] })).inserted;
  }

  async update(key: string, state: State, fields: Partial<Update> = {}): Promise<boolean | undefined> {
    const dueInMs = ['dead', 'unhandled', 'lost'].includes(state) ? null : 0;
    const update = { key, token: TOKEN, state, dueInMs, attempts: 1, suspicion: 0, error: null, ...fields };
    const lease = { token: 0, leaseMs: 0, count: 0 };
    return (await this.session.commit({ inserts: [], lease, updates: [update] })).updated[0];
  }

  /** Stores an event and settles it. */
  async seed(event: string | NewEvent, state: State, fields?: Partial<Update>): Promise<void> {
    await this.insert([event], 1);
    assert.equal(await this.update(typeof event === 'string' ? event : event.key, state, fields), true);
  }

  async claim(fields: Partial<ClaimRequest> = {}): Promise<Claim[]> {
    return (
      await this.session.claim({ queue: 'events', limit: 100, token: TOKEN, leaseMs: MINUTE, ...fields })
    ).claims;
  }

  expect(key: string, meta: string | null = null, dueInMs = 0): Promise<void> {
    return this.session.expect([{ key, body: Buffer.from('{"poll":true}'), meta, dueInMs }]);
  }

  async row(key: string): Promise<StoredRow> {
    const row = await this.session.get(key);
    assert.ok(row, `${key} is missing`);
    return row;
  }

  async assertRow(key: string, expected: Partial<StoredRow>): Promise<void> {
    assertFields(await this.row(key), expected);
  }

  async assertCounts(expected: Partial<Record<State, number>>): Promise<void> {
    const { counts } = await this.session.summary();
    assert.deepEqual(Object.fromEntries(Object.entries(counts).filter(([, count]) => count !== 0)), expected);
  }
}

/** Compares the named fields. Bodies are compared as bytes, whatever their class. */
export function assertFields<T extends object>(actual: T | undefined, expected: Partial<T>): void {
  const plain = (value: unknown) =>
    value instanceof Uint8Array ? Buffer.from(value).toString('base64') : value;
  const pick = (from: Partial<T> | undefined) =>
    Object.keys(expected).map((field) => [field, plain(from?.[field as keyof T])]);
  assert.deepEqual(pick(actual), pick(expected));
}

export type Cases = Record<string, (probe: Probe) => Promise<void>>;
