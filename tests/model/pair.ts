// biome-ignore-all lint/style/noRestrictedImports: the model has to break ties as the real store did, which no public call can arrange.
import type { ListedRow, StoreSession } from '@org/sume-core/store';
import { expect } from 'vitest';
import { sessionOn } from '../../packages/testing/src/memory-store/session.ts';
import { Space } from '../../packages/testing/src/memory-store/space.ts';
import { KEYS } from './calls.ts';
import { type Held, toUpdates } from './updates.ts';
import { activityOf, brief, byKey, rowsOf, timesIn, viewOf, withPlainBody } from './views.ts';

const NEVER_CLAIMED: Held = { key: 'job:a', token: 1, queue: 'events' };

/** Makes each call on a real store and then on the memory store, whose clock is set to the real one's. */
export class Pair {
  /** What the calls have exercised, so that a test can tell that they were not idle. */
  readonly #seen: Set<string>;
  readonly #real: StoreSession;
  readonly #space = new Space(0);
  readonly #model = sessionOn(this.#space, () => this.#now);
  readonly #claims: Held[] = [];
  #now = 0;
  #token = 2 ** 48;

  constructor(real: StoreSession, seen: Set<string>) {
    this.#real = real;
    this.#seen = seen;
  }

  async run(calls) {
    for (const call of calls) {
      await this[call.op](call);
      const real = await viewOf(this.#real);
      expect(real).toEqual(await viewOf(this.#model));
      for (const { kind, state, sentAt, steps, isErased } of real.rows)
        this.#see({ [kind]: true, [state]: true, sent: sentAt, step: steps.length, erased: isErased });
    }
    expect(await activityOf(this.#real)).toEqual(await activityOf(this.#model));
  }

  async insert({ rows }) {
    const events = rows.map(({ leaseMs, ...event }) => ({
      ...event,
      lease: leaseMs === null ? null : { token: --this.#token, leaseMs },
    }));
    const real = await this.#real.insert(events);
    this.#now = real.now;
    expect(real).toEqual(await this.#model.insert(events));
    for (const { key, lease } of events) if (lease) this.#claims.push({ key, ...lease, queue: 'events' });
  }

  async commit(drawn) {
    const updates = toUpdates(drawn.updates, (back) => this.#held(back));
    const requests = drawn.requests.map(({ types, ...request }) => ({
      ...request,
      types: request.queue === 'events' ? types : [],
      token: --this.#token,
    }));
    const real = await this.#real.commit(updates, requests);
    this.#now = real.now;
    const { applied } = await this.#model.commit(updates, []);
    this.#breakTiesAs(real.claimed.flatMap(({ claims }) => claims.map(({ key }) => key)));
    const model = { ...(await this.#model.commit([], requests)), applied };
    const plain = ({ claimed, ...rest }) => ({
      ...rest,
      claimed: claimed.map(({ claims, nextDueAt }) => ({
        nextDueAt,
        claims: claims.map((claim) => ({ ...withPlainBody(claim), finished: claim.finished.toSorted() })),
      })),
    });
    expect(plain(real)).toEqual(plain(model));

    this.#see({ applied: applied.includes(true), refused: applied.includes(false) });
    for (const [index, { token, queue }] of requests.entries()) {
      for (const { key, lapsed, finished } of real.claimed[index].claims) {
        this.#claims.push({ key, token, queue });
        this.#see({ lapsed, finished: finished.length });
      }
    }
  }

  expect({ rows }) {
    return this.#onBoth((session) => session.expect(rows));
  }

  submit({ rows }) {
    return this.#onBoth((session) => session.submit(rows));
  }

  readSteps({ steps }) {
    return this.#onBoth((session) => session.readSteps(steps.map((step) => this.#step(step))));
  }

  writeSteps({ steps }) {
    return this.#onBoth((session) => session.writeSteps(steps.map((step) => this.#step(step))));
  }

  async transaction({ step: drawn, throws }) {
    if (!this.#real.transaction) return;
    const step = { ...this.#step(drawn), result: null };
    const fn = () => (throws ? expect.unreachable() : 'new');
    await this.#onBoth(async (session) => {
      if (session === this.#real)
        return session.transaction(fn, step, new AbortController().signal).then(
          (outcome) => outcome.value ?? outcome,
          ({ code }) => code ?? 'new',
        );
      const [status] = await (throws ? session.readSteps([step]) : session.writeSteps([step]));
      return typeof status === 'string' ? status : 'exists';
    });
  }

  move({ move: { keys, from, to, link } }) {
    return this.#onBoth((session) => session.move(keys, from, to, link));
  }

  erase({ key }) {
    return this.#onBoth((session) => session.erase(key));
  }

  async prune({ olderThanMs }) {
    this.#see({ pruned: await this.#onBoth((session) => session.prune(olderThanMs, KEYS.length)) });
  }

  swapNote({ name, from, to }) {
    return this.#onBoth((session) => session.swapNote(name, from, to));
  }

  check() {
    return this.#onBoth((session) => session.check());
  }

  async list({ kind, states, limit }) {
    const query = { kind, states, since: 0, until: this.#now + 1, after: null, limit: KEYS.length };
    const wanted = await this.#model.list(query);
    const listed: ListedRow[] = [];
    for (let page = 0; page <= wanted.length; page += 1)
      listed.push(...(await this.#real.list({ ...query, limit, after: listed.at(-1) ?? null })));
    expect(listed.map(({ receivedAt }) => receivedAt)).toEqual(wanted.map(({ receivedAt }) => receivedAt));
    expect(listed.map(brief).sort(byKey)).toEqual(wanted.map(brief).sort(byKey));
  }

  search({ text, limit }) {
    return this.#someOf(limit, (session, most) => session.search(text, most));
  }

  async endedSince({ row, limit }) {
    const rows = await rowsOf(this.#model);
    const since = rows[row % rows.length]?.endedAt ?? 1;
    await this.#someOf(limit, async (session, most) => (await session.endedSince(since, most)).keys);
  }

  /** For calls that return any `limit` of the keys that match. */
  async #someOf(limit: number, find: (session: StoreSession, limit: number) => Promise<string[]>) {
    const [found, all] = [await find(this.#real, limit), await find(this.#model, KEYS.length)];
    expect(all).toEqual(expect.arrayContaining(found));
    expect([found.length, new Set(found).size]).toEqual(Array(2).fill(Math.min(limit, all.length)));
  }

  /** For calls that do not return their time. It is the latest time in a row that lies within the call. */
  async #onBoth<T>(call: (session: StoreSession) => Promise<T>): Promise<T> {
    const { now: from } = await this.#real.summary();
    const real = await call(this.#real);
    const { now: until } = await this.#real.summary();
    const times = timesIn(await rowsOf(this.#real)).filter((time) => time <= until);
    this.#now = Math.max(from, ...times);
    expect(real).toEqual(await call(this.#model));
    return real;
  }

  /** Rows that are due together may be claimed in any order. The model takes them as they were last put. */
  #breakTiesAs(claimed: string[]) {
    for (const key of new Set([...claimed, ...this.#space.rows.keys()]))
      if (this.#space.rows.has(key)) this.#space.put(this.#space.rows.get(key));
  }

  #held(back: number): Held {
    return this.#claims.at(-1 - (back % this.#claims.length)) ?? NEVER_CLAIMED;
  }

  #step({ claim, ...step }) {
    const { key, token } = this.#held(claim);
    return { ...step, claim: { key, token } };
  }

  #see(facts: Record<string, unknown>) {
    for (const [name, holds] of Object.entries(facts)) if (holds) this.#seen.add(name);
  }
}
