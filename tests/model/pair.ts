import { type ListedRow, QUEUE_STATES, type StoreSession } from '@org/sume-core/store';
import { memoryStore } from '@org/sume-testing';
import { expect } from 'vitest';
import { KEYS } from './steps.ts';

/** What core may make of a claim on each queue. */
const OUTCOMES = {
  events: ['running', 'pending', 'done', 'dead', 'unhandled'],
  expectations: ['expected', 'lost'],
};
const RESTING = ['dead', 'unhandled', 'lost'];

const plain = (row) => row && { ...row, body: row.body && [...row.body] };
const byKey = (a, b) => (a.key < b.key ? -1 : 1);

/** Takes each step on a real store and then on the model, whose clock is set to the real store's. */
export class Pair {
  /** What the steps have exercised, so that a test can tell that they were not idle. */
  readonly seen: Set<string>;
  readonly #real: StoreSession;
  readonly #claims: { key: string; token: number; queue: string }[] = [];
  #model: StoreSession;
  #now = 0;
  #token = 2 ** 48;

  constructor(real: StoreSession, seen: Set<string>) {
    this.#real = real;
    this.seen = seen;
  }

  async run(steps) {
    this.#model = await memoryStore({ now: () => this.#now }).open({ name: 'model', create: true });
    for (const step of steps) {
      await this[step.op](step);
      await this.#compare();
    }
    const totals = async (session: StoreSession) =>
      (await session.activity(2)).reduce(([a, f], { arrived, failed }) => [a + arrived, f + failed], [0, 0]);
    expect(await totals(this.#real)).toEqual(await totals(this.#model));
  }

  async commit({ inserts, leased, leaseMs, updates }) {
    const lease = { token: --this.#token, leaseMs, count: Math.min(leased, inserts.length) };
    const byClaim = new Map();
    for (const { claim, outcome, wait, ...fields } of this.#claims.length > 0 ? updates : []) {
      const held = this.#claims.at(-1 - (claim % this.#claims.length));
      const state = OUTCOMES[held.queue][outcome % OUTCOMES[held.queue].length];
      const dueInMs = RESTING.includes(state) ? null : wait;
      byClaim.set(held, { ...fields, key: held.key, token: held.token, state, dueInMs });
    }
    const batch = { inserts, lease, updates: [...byClaim.values()] };
    const result = await this.#real.commit(batch);
    this.#now = result.now;
    expect(result).toEqual(await this.#model.commit(batch));
    for (const { key } of inserts.slice(0, lease.count))
      this.#claims.push({ key, token: lease.token, queue: 'events' });
    for (const isApplied of result.updated) this.seen.add(isApplied ? 'applied' : 'refused');
  }

  async claim({ queue, limit, leaseMs, adopt }) {
    const request = {
      queue,
      leaseMs,
      adopt,
      token: --this.#token,
      limit: await this.#untied(queue, adopt, limit),
    };
    const real = await this.#real.claim(request);
    this.#now = real.now;
    const model = await this.#model.claim(request);
    const [found, wanted] = [real, model].map((result) => ({
      ...result,
      claims: result.claims.map(plain).sort(byKey),
    }));
    expect(found).toEqual(wanted);
    for (const { key, lapsed } of found.claims) {
      this.#claims.push({ key, token: request.token, queue });
      if (lapsed) this.seen.add('lapsed');
    }
  }

  async expect({ rows }) {
    const known = (await this.#rows()).map(({ key }) => key);
    await this.#real.expect(rows);
    const added = rows.find(({ key }) => !known.includes(key));
    if (added) await this.#adoptTime((await this.#real.get(added.key)).receivedAt);
    await this.#model.expect(rows);
  }

  async move({ keys, move: { from, to } }) {
    const moving = (await this.#rows()).find(({ key, state }) => keys.includes(key) && from.includes(state));
    const moved = await this.#real.move(keys, from, to);
    if (moving) await this.#adoptTime((await this.#real.get(moving.key)).dueAt);
    expect(moved).toBe(await this.#model.move(keys, from, to));
  }

  async prune({ olderThanMs }) {
    const pruned = await this.#real.prune(olderThanMs, KEYS.length);
    expect(pruned).toBe(await this.#model.prune(olderThanMs, KEYS.length));
    if (pruned > 0) this.seen.add('pruned');
  }

  async list({ states, limit }) {
    const listed: ListedRow[] = [];
    for (let page = 0; page <= KEYS.length; page += 1) {
      const query = { states, limit, since: 0, until: this.#now + 1, after: listed.at(-1) ?? null };
      listed.push(...(await this.#real.list(query)));
    }
    const wanted = (await this.#rows()).filter(({ state }) => states.includes(state));
    const times = (rows) => rows.map(({ receivedAt }) => receivedAt);
    expect(times(listed)).toEqual(times(wanted).sort((a, b) => b - a));
    expect(wanted.sort(byKey)).toMatchObject(
      listed
        .sort(byKey)
        .map(({ key, state, attempts, error, dueAt }) => ({ key, state, attempts, error, dueAt })),
    );
  }

  async swapBookmark({ from, to }) {
    expect(await this.#real.swapBookmark(from, to)).toBe(await this.#model.swapBookmark(from, to));
    expect((await this.#real.bookmark()).value).toBe((await this.#model.bookmark()).value);
  }

  /** For calls that do not return their time. It is read from a row, and must lie within the call. */
  async #adoptTime(time: number) {
    expect(time).toBeGreaterThanOrEqual(this.#now);
    expect(time).toBeLessThanOrEqual((await this.#real.summary()).now);
    this.#now = time;
  }

  /** The contract leaves the order of rows that are due together open, so a limit must not part them. */
  async #untied(queue: string, adopt, limit: number) {
    const times = (await this.#rows())
      .filter(
        ({ state, type }) =>
          QUEUE_STATES[queue].includes(state) || (state === 'unhandled' && adopt?.types.includes(type)),
      )
      .map(({ dueAt, receivedAt }) => dueAt ?? receivedAt)
      .sort((a, b) => a - b);
    return Math.max(limit, times.lastIndexOf(times[limit - 1]) + 1);
  }

  async #rows(session = this.#model) {
    return (await Promise.all(KEYS.map((key) => session.get(key)))).filter(Boolean).map(plain);
  }

  async #compare() {
    const view = async (session: StoreSession) => {
      const { now: _now, counts, ...times } = await session.summary();
      const held = Object.entries(counts).filter(([, count]) => count !== 0);
      return { rows: await this.#rows(session), counts: Object.fromEntries(held), ...times };
    };
    const real = await view(this.#real);
    expect(real).toEqual(await view(this.#model));
    for (const { state } of real.rows) this.seen.add(state);
  }
}
