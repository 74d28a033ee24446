import { addAbortListener, setMaxListeners } from 'node:events';
import { SumeError } from '../errors.js';
import { isKey } from '../protocol/key.js';
import type { Services } from '../services.js';
import type { Row } from '../store/rows.js';
import { chunks } from '../support/chunks.js';
import { Loop } from '../support/loop.js';
import { type InboxEntry, toEntry } from './entry.js';

/** The shortest time between two checks of the store, and the longest. */
const GAP_MS = 40;
const POLL_MS = 500;
/** A check asks only what has ended since the last one. This often, it also reads every key that is waited for. */
const READ_ALL_MS = 5_000;
/** A row's `endedAt` is a little earlier than the commit that makes it visible. */
const OVERLAP_MS = 250;
const MAX_KEYS = 10_000;
const GET_KEYS = 100;
/** A submission may be in a transaction that has not committed yet. */
const UNKNOWN_MS = 5_000;
/** During a deploy, a worker that has the handler may be about to take it. */
const UNHANDLED_MS = 30_000;

interface Waiter {
  key: string;
  since: number;
  resolve(entry: InboxEntry): void;
  reject(error: unknown): void;
}

const unknownKey = () =>
  new SumeError(
    'key_unknown',
    'Nothing is stored under this key. Pass what `submitJob`, `expectJob` or `expectRun` resolved to, once its transaction has committed.',
  );

const stopped = () =>
  new SumeError(
    'receiver_stopping',
    'The receiver has stopped. The work goes on, and can be waited for again.',
  );

const hasEnded = ({ state, endedAt }: Row, now: number): boolean =>
  state === 'unhandled'
    ? now - (endedAt ?? 0) >= UNHANDLED_MS
    : !['pending', 'running', 'expected'].includes(state);

/** `waitFor`. However many callers there are, they share a few calls to the store. */
export class Waiters {
  isStopped = false;
  readonly #services: Services;
  readonly #byKey = new Map<string, Set<Waiter>>();
  /** The keys that have not been seen in the store. */
  readonly #unseen = new Set<string>();
  readonly #loop = new Loop(() => this.#pass());
  #checkedAt = 0;
  #readAllAt = 0;
  /** The store's time at the last check. */
  #since: number | undefined;

  constructor(services: Services) {
    this.#services = services;
    services.notifications.on('ended', () => this.#checkSoon());
  }

  waitFor(key: string, signal: AbortSignal | undefined): Promise<InboxEntry> {
    let listener: Disposable | undefined;
    return new Promise<InboxEntry>((resolve, reject) => {
      signal?.throwIfAborted();
      if (this.isStopped) throw stopped();
      if (!isKey(key)) throw unknownKey();
      const waiter = { key, since: performance.now(), resolve, reject };
      // One signal may serve a whole batch, and Node 20 warns at its eleventh listener.
      if (signal) setMaxListeners(0, signal);
      listener =
        signal &&
        addAbortListener(signal, () => {
          const others = this.#byKey.get(waiter.key);
          if (others?.delete(waiter) && others.size === 0) this.#take(waiter.key);
          reject(signal.reason);
        });
      if (this.#byKey.size === 0) this.#loop.start();
      this.#add(waiter);
      this.#services.notifications.listen();
    }).finally(() => listener?.[Symbol.dispose]());
  }

  stop(): void {
    this.isStopped = true;
    for (const key of this.#byKey.keys()) for (const waiter of this.#take(key)) waiter.reject(stopped());
  }

  #add(waiter: Waiter): void {
    const { key } = waiter;
    if (!this.#byKey.has(key)) this.#unseen.add(key);
    this.#byKey.set(key, (this.#byKey.get(key) ?? new Set<Waiter>()).add(waiter));
    this.#checkSoon();
  }

  #take(key: string): Waiter[] {
    const waiters = [...(this.#byKey.get(key) ?? [])];
    this.#byKey.delete(key);
    this.#unseen.delete(key);
    if (this.#byKey.size === 0) {
      this.#since = undefined;
      void this.#loop.stop();
    }
    return waiters;
  }

  #checkSoon(): void {
    this.#loop.wake(this.#checkedAt + GAP_MS - performance.now());
  }

  async #pass(): Promise<number> {
    this.#checkedAt = performance.now();
    await this.#check().catch(this.#services.storeFailed);
    return POLL_MS;
  }

  async #check(): Promise<void> {
    const { connection } = this.#services;
    const since = (this.#since ?? Number.MAX_SAFE_INTEGER) - OVERLAP_MS;
    const { now, keys } = await connection.use((session) => session.endedSince(since, MAX_KEYS));
    const ended = new Set(keys.filter((key) => this.#byKey.has(key)));
    const readsAll = keys.length === MAX_KEYS || this.#checkedAt - this.#readAllAt > READ_ALL_MS;
    if (readsAll) this.#readAllAt = this.#checkedAt;

    for (const some of chunks([...(readsAll ? this.#byKey.keys() : this.#unseen)], MAX_KEYS)) {
      for (const row of await connection.use((session) => session.peek(some))) {
        this.#unseen.delete(row.key);
        if (hasEnded(row, now) && !this.#follow(row)) ended.add(row.key);
      }
      for (const key of some) this.#rejectIfUnknown(key);
    }
    for (const some of chunks([...ended], GET_KEYS)) {
      for (const row of await connection.use((session) => session.get(some))) {
        if (!hasEnded(row, now) || this.#follow(row)) continue;
        for (const waiter of this.#take(row.key)) waiter.resolve(toEntry(row));
      }
    }
    this.#since = this.#byKey.size > 0 ? now : undefined;
  }

  /** Moves the waiters of a submission that has a job to that job. */
  #follow({ key, kind, link }: Row): boolean {
    if (kind !== 'submission' || link === null) return false;
    for (const waiter of this.#byKey.get(key) ?? []) this.#add(Object.assign(waiter, { key: link }));
    this.#take(key);
    return true;
  }

  #rejectIfUnknown(key: string): void {
    const [first] = this.#byKey.get(key) ?? [];
    if (!first || !this.#unseen.has(key) || this.#checkedAt - first.since < UNKNOWN_MS) return;
    for (const waiter of this.#take(key)) waiter.reject(unknownKey());
  }
}
