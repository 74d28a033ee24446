import { hasCode } from '../errors.js';
import { detached } from '../support/detached.js';
import { oncePerTurn, within } from '../support/timers.js';
import { STORE_DEADLINE_MS } from './connection.js';
import { storeTimeout } from './shared.js';

export const MAX_ROWS = 500;
const FIRST_ROWS = 64;
const FEWEST_ROWS = 8;
const MAX_BYTES = 8 * 1024 * 1024;
/** With two, one batch is on its way to disk while the store works on the next. */
const MAX_IN_FLIGHT = 2;
/** An idle store is given this many rows at once, so that it works while the rest are being read. */
const HEAD_START_ROWS = 32;
/** Batches shrink when one takes longer than this, and grow while they take under a third of it. */
const SLOW_MS = 1_000;

interface Entry<Item, Result> {
  item: Item;
  addedAt: number;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

interface BatcherOptions<Item, Result> {
  send(items: Item[]): Promise<Result[]>;
  /** Items with one id are sent once. The later ones get `copyOf` the first's result, or the same result. */
  idOf(item: Item): string;
  copyOf?(result: Result): Result;
  bytesOf?(item: Item): number;
  /**
   * An item that has waited this long is rejected unsent. While the store cannot keep up, the newest
   * items go first, so that what it does store is answered in time. Without it, items go in order.
   */
  deadlineMs?: number;
}

/** Lets the calls that are in flight share one call to the store. */
export class Batcher<Item, Result> {
  readonly #options: BatcherOptions<Item, Result>;
  readonly #schedule = oncePerTurn(() => this.#sendWaiting());
  #waiting: Entry<Item, Result>[] = [];
  #inFlight = 0;
  #maxRows = FIRST_ROWS;

  constructor(options: BatcherOptions<Item, Result>) {
    this.#options = options;
  }

  add(item: Item): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ item, addedAt: performance.now(), resolve, reject });
      if (this.#inFlight === 0 && this.#waiting.length >= HEAD_START_ROWS) this.#sendWaiting();
      else this.#schedule();
    });
  }

  #sendWaiting(): void {
    const { deadlineMs = Number.POSITIVE_INFINITY } = this.#options;
    const now = performance.now();
    const inTime = this.#waiting.findIndex(({ addedAt }) => now - addedAt < deadlineMs);
    for (const late of this.#waiting.splice(0, inTime < 0 ? this.#waiting.length : inTime))
      late.reject(storeTimeout(deadlineMs));

    while (this.#inFlight < MAX_IN_FLIGHT && this.#waiting[0]) {
      const batch = this.#take(now - this.#waiting[0].addedAt > deadlineMs / 4);
      detached(() => void this.#sendTimed(batch));
    }
  }

  #take(newestFirst: boolean): Entry<Item, Result>[] {
    const waiting = this.#waiting;
    const most = Math.min(waiting.length, this.#maxRows);
    let count = 0;
    for (let bytes = 0; count < most && bytes < MAX_BYTES; count += 1) {
      const { item } = waiting.at(newestFirst ? -1 - count : count) as Entry<Item, Result>;
      bytes += this.#options.bytesOf?.(item) ?? 0;
    }
    return waiting.splice(newestFirst ? -count : 0, count);
  }

  async #sendTimed(batch: Entry<Item, Result>[]): Promise<void> {
    const startedAt = performance.now();
    this.#inFlight += 1;
    // A connection that has gone silent must not hold back the next batch until it times out.
    await within(STORE_DEADLINE_MS, this.#send(batch));
    this.#inFlight -= 1;
    const tookMs = performance.now() - startedAt;
    if (tookMs > SLOW_MS) {
      this.#maxRows = Math.max(FEWEST_ROWS, Math.floor((0.7 * batch.length * SLOW_MS) / tookMs));
    } else if (tookMs < SLOW_MS / 3 && batch.length >= this.#maxRows) {
      this.#maxRows = Math.min(MAX_ROWS, 2 * this.#maxRows);
    }
    this.#schedule();
  }

  async #send(batch: Entry<Item, Result>[]): Promise<void> {
    const { send, idOf, copyOf } = this.#options;
    const items: Item[] = [];
    const places = new Map<string, number>();
    const placeOf = batch.map(({ item }) => {
      const id = idOf(item);
      if (!places.has(id)) places.set(id, items.push(item) - 1);
      return places.get(id) as number;
    });
    try {
      const results = await send(items);
      batch.forEach(({ item, resolve }, index) => {
        const place = placeOf[index] as number;
        const result = results[place] as Result;
        resolve(copyOf && items[place] !== item ? copyOf(result) : result);
      });
    } catch (error) {
      if (items.length === 1 || !hasCode(error, 'row_rejected')) {
        for (const { reject } of batch) reject(error);
        return;
      }
      // Halve the batch until the bad row is alone, so that it never fails its neighbours.
      await this.#send(batch.slice(0, batch.length >> 1));
      await this.#send(batch.slice(batch.length >> 1));
    }
  }
}
