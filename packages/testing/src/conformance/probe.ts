import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import {
  type Claim,
  type ClaimRequest,
  type Expectation,
  KINDS,
  type Kind,
  type NewEvent,
  type NewStep,
  type State,
  type Store,
  type StoredRow,
  type StoreSession,
  type Submission,
  type Update,
} from '@org/sume-core/store';
import {
  assertFields,
  leased,
  newEvent,
  newExpectation,
  newRequest,
  newSubmission,
  newUpdate,
  TOKEN,
} from './values.js';

export type Cases = Record<string, (probe: Probe) => Promise<void>>;

type Counts = Partial<Record<State, number>>;

export const OPEN = { create: true, upgrade: true, background: true };

export const newStep = (key: string, name: string, fields: Partial<NewStep> = {}): NewStep => ({
  claim: { key, token: TOKEN },
  owner: key,
  name,
  result: null,
  ...fields,
});

/** A session under a name of its own, with shorthands for the cases. */
export class Probe {
  readonly session: StoreSession;
  readonly store: Store;
  readonly name: string;
  readonly #opened: Set<StoreSession>;

  private constructor(store: Store, name: string, session: StoreSession, opened: Set<StoreSession>) {
    this.session = session;
    this.store = store;
    this.name = name;
    this.#opened = opened;
  }

  static async open(
    store: Store,
    opened: Set<StoreSession>,
    name = `conformance-${randomUUID()}`,
    options = OPEN,
  ): Promise<Probe> {
    const session = await store.open({ ...options, name });
    opened.add(session);
    return new Probe(store, name, session, opened);
  }

  /** Another session on the same rows. */
  peer(options: Partial<typeof OPEN> = {}): Promise<Probe> {
    return Probe.open(this.store, this.#opened, this.name, { ...OPEN, ...options });
  }

  /** A session under another name. */
  stranger(): Promise<Probe> {
    return Probe.open(this.store, this.#opened);
  }

  close(): Promise<void> {
    this.#opened.delete(this.session);
    return this.session.close();
  }

  async insert(...events: (string | NewEvent)[]) {
    const rows = events.map((event) => (typeof event === 'string' ? newEvent(event) : event));
    return (await this.session.insert(rows)).results;
  }

  expect(key: string, fields?: Partial<Expectation>): Promise<void> {
    return this.session.expect([newExpectation(key, fields)]);
  }

  async submit(key: string, fields?: Partial<Submission>): Promise<string | undefined> {
    return (await this.session.submit([newSubmission(key, fields)]))[0];
  }

  async update(key: string, state: State, fields?: Partial<Update>): Promise<boolean | undefined> {
    return (await this.session.commit([newUpdate(key, state, fields)], [])).applied[0];
  }

  async claim(fields?: Partial<ClaimRequest>): Promise<Claim[]> {
    return (await this.session.commit([], [newRequest(fields)])).claimed[0]?.claims ?? assert.fail();
  }

  /** Stores an event with a lease, and updates it. */
  async seed(event: string | NewEvent, state: State, fields?: Partial<Update>): Promise<void> {
    const row = typeof event === 'string' ? leased(event) : event;
    await this.insert(row);
    assert.equal(await this.update(row.key, state, fields), true);
  }

  /** Stores a submission, and claims it. */
  async startSubmission(key: string, fields?: Partial<Submission>): Promise<void> {
    await this.submit(key, fields);
    await this.claim({ queue: 'submissions' });
  }

  async now(): Promise<number> {
    return (await this.session.summary()).now;
  }

  async hasUnansweredSend(): Promise<boolean> {
    return (await this.session.commit([], [])).hasUnansweredSend;
  }

  async row(key: string): Promise<StoredRow> {
    const [row] = await this.session.get([key]);
    assert.ok(row, `${key} is missing`);
    return row;
  }

  async stepNames(key: string): Promise<string[]> {
    return (await this.row(key)).steps.map(({ name }) => name);
  }

  async assertRow(key: string, expected: Partial<StoredRow>): Promise<void> {
    assertFields(await this.row(key), expected);
  }

  /** Asserts that `change` leaves the row as it was. */
  async assertUnchanged(key: string, change: () => Promise<unknown>): Promise<void> {
    const before = await this.row(key);
    await change();
    await this.assertRow(key, before);
  }

  /** Asserts that `change` sets the field to a time at which it ran. */
  async assertSetsNow(key: string, field: keyof StoredRow, change: () => Promise<unknown>): Promise<void> {
    const from = await this.now();
    await change();
    const time = (await this.row(key))[field];
    assert.ok(typeof time === 'number' && time >= from && time <= (await this.now()), `${field} is ${time}`);
  }

  async assertCounts(event: Counts, others: Partial<Record<Kind, Counts>> = {}): Promise<void> {
    const { counts } = await this.session.summary();
    const filled = (kind: Kind) => Object.entries(counts[kind]).filter(([, count]) => count !== 0);
    assert.deepEqual(Object.fromEntries(KINDS.map((kind) => [kind, Object.fromEntries(filled(kind))])), {
      submission: {},
      onDead: {},
      ...others,
      event,
    });
  }
}
