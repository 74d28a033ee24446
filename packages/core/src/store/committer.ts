import { hasCode } from '../errors.js';
import type { SumeEvent } from '../protocol/event.js';
import { Bag } from '../support/bag.js';
import { Alarm } from '../support/timers.js';
import { type Connection, STORE_DEADLINE_MS } from './connection.js';
import type { Batch, InsertResult, NewEvent, Update } from './contract.js';
import { storeTimeout } from './shared.js';

const MAX_ROWS = 500;
const MAX_BYTES = 8 * 1024 * 1024;
/** With two, one batch is on its way to disk while the store works on the next. */
const MAX_IN_FLIGHT = 2;
/** An idle store is given this many rows at once, so that it works while the rest are being read. */
const HEAD_START_ROWS = 32;
/** How long an update waits for a delivery whose commit it can share. Deliveries never wait. */
const UPDATE_WAIT_MS = 10;

const NO_LEASE = { token: 0, leaseMs: 0, count: 0 };

interface Waiter<T> {
  resolve(value: T): void;
  reject(error: unknown): void;
}

export interface Arrival extends NewEvent {
  event: SumeEvent;
}

type Insert = Arrival & Waiter<InsertResult>;
type Change = { update: Update } & Waiter<boolean>;

/** The worker in this process. Events that it has room for are stored already claimed, which saves a commit. */
export interface Taker {
  reserve(wanted: number): Reservation | undefined;
  /** Events were left pending. */
  wake(): void;
}

export interface Reservation {
  lease: Batch['lease'];
  take(arrival: Arrival, meta: string | null): void;
  close(): void;
}

/** The writes that share one commit. */
interface Group {
  inserts: Map<string, Insert>;
  changes: Map<string, Change>;
  bytes: number;
  isDue: boolean;
  deadline: NodeJS.Timeout;
  /** Set once it is sent. */
  land?: () => void;
}

/** Gathers the writes that are in flight into shared commits. */
export class Committer {
  taker: Taker | undefined;
  readonly #connection: Connection;
  readonly #waiting: Group[] = [];
  readonly #inFlight = new Bag<Group>();
  readonly #updateAlarm = new Alarm(() => this.flush());
  #isScheduled = false;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** Resolves once the event is on disk, and rejects if that takes longer than the deadline. */
  insert(event: SumeEvent, body: Uint8Array, trace: string | null): Promise<InsertResult> {
    return new Promise((resolve, reject) => {
      const { key, type, source } = event;
      const group = this.#openGroup();
      const first = group.inserts.get(key);
      if (first) return follow(first, { resolve, reject }, asDuplicate);
      group.inserts.set(key, { key, type, source, body, trace, event, resolve, reject });
      group.bytes += body.length;
      group.isDue = true;
      if (this.#inFlight.size === 0 && group.inserts.size >= HEAD_START_ROWS) this.#sendDue();
      else this.#schedule();
    });
  }

  /** Resolves to whether the claim still held. */
  update(update: Update): Promise<boolean> {
    return new Promise((resolve, reject) => {
      const { changes } = this.#openGroup();
      const id = `${update.token}${update.key}`;
      const earlier = changes.get(id);
      if (earlier) {
        earlier.update = update;
        return follow(earlier, { resolve, reject }, (held) => held);
      }
      changes.set(id, { update, resolve, reject });
      if (changes.size === 1) this.#updateAlarm.set(UPDATE_WAIT_MS);
    });
  }

  /** Sends the updates that are waiting for company. */
  flush(): void {
    this.#updateAlarm.clear();
    for (const group of this.#waiting) group.isDue = true;
    this.#sendDue();
  }

  #openGroup(): Group {
    const last = this.#waiting.at(-1);
    if (last && last.inserts.size + last.changes.size < MAX_ROWS && last.bytes < MAX_BYTES) return last;
    if (last) {
      last.isDue = true;
      this.#schedule();
    }
    const group: Group = {
      inserts: new Map(),
      changes: new Map(),
      bytes: 0,
      isDue: false,
      deadline: setTimeout(() => this.#expire(group), STORE_DEADLINE_MS),
    };
    this.#waiting.push(group);
    return group;
  }

  /** After this turn of the event loop, when every request that was ready has been read. */
  #schedule(): void {
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    setImmediate(() => {
      this.#isScheduled = false;
      this.#sendDue();
    });
  }

  #sendDue(): void {
    while (this.#inFlight.size < MAX_IN_FLIGHT && this.#waiting[0]?.isDue) {
      const group = this.#waiting.shift() as Group;
      if (this.#waiting.length === 0) this.#updateAlarm.clear();
      group.land = this.#inFlight.add(group);
      void this.#commit([...group.inserts.values()], [...group.changes.values()]).then(() => {
        clearTimeout(group.deadline);
        group.land?.();
        this.#schedule();
      });
    }
  }

  /** A group that was already sent may still commit. Sume's retry is then a duplicate. */
  #expire(group: Group): void {
    if (group.land) group.land();
    else this.#waiting.splice(this.#waiting.indexOf(group), 1);
    const error = storeTimeout(STORE_DEADLINE_MS);
    for (const waiter of [...group.inserts.values(), ...group.changes.values()]) waiter.reject(error);
    this.#schedule();
  }

  async #commit(inserts: Insert[], changes: Change[]): Promise<void> {
    try {
      await this.#write(inserts, changes);
    } catch (error) {
      const rows = inserts.length + changes.length;
      if (rows === 1 || !hasCode(error, 'row_rejected')) {
        for (const waiter of [...inserts, ...changes]) waiter.reject(error);
        return;
      }
      // Halve the batch until the bad row is alone, so that it never fails its neighbours.
      const half = rows >> 1;
      const changesInFirst = Math.max(0, half - inserts.length);
      await this.#commit(inserts.slice(0, half), changes.slice(0, changesInFirst));
      await this.#commit(inserts.slice(half), changes.slice(changesInFirst));
    }
  }

  async #write(inserts: Insert[], changes: Change[]): Promise<void> {
    const reservation = inserts.length > 0 ? this.taker?.reserve(inserts.length) : undefined;
    const lease = reservation?.lease ?? NO_LEASE;
    const batch = { inserts, lease, updates: changes.map((change) => change.update) };
    try {
      const { now, inserted, updated } = await this.#connection.use((session) => session.commit(batch));
      inserts.forEach((insert, index) => {
        const result = inserted[index] as InsertResult;
        insert.resolve(result);
        if (!result.stored) return;
        insert.event.receivedAt.setTime(now);
        if (index < lease.count) reservation?.take(insert, result.meta);
        else this.taker?.wake();
      });
      for (const [index, change] of changes.entries()) change.resolve(updated[index] === true);
    } finally {
      reservation?.close();
    }
  }
}

const asDuplicate = (first: InsertResult): InsertResult =>
  first.stored ? { stored: false, state: 'pending' } : first;

/** Gives `follower` the outcome of the write that `leader` is waiting for. */
function follow<T>(leader: Waiter<T>, follower: Waiter<T>, translate: (value: T) => T): void {
  const { resolve, reject } = leader;
  leader.resolve = (value) => {
    resolve(value);
    follower.resolve(translate(value));
  };
  leader.reject = (error) => {
    reject(error);
    follower.reject(error);
  };
}
