import { MAX_ROWS } from '../store/batcher.js';
import { newToken } from '../store/token.js';
import type { ClaimRequest, ClaimResult, QueueName } from '../store/writes.js';
import { MAX_TIMER_MS } from '../support/check.js';
import { TIMED_OUT, within } from '../support/timers.js';
import type { Attempt, Outcome } from './attempt.js';
import { released } from './outcomes.js';

const MIB = 1024 * 1024;
/** Small enough for one claim to cross a slow link within the store's timeout. */
const CLAIM_BYTES = 2 * MIB;
/** No more is claimed while the running attempts' bodies add up to this. */
const HELD_BYTES = 48 * MIB;
/** A claim keeps its slots from new deliveries, so it asks for few, and for twice as many after a full one. */
const FIRST_LIMIT = 10;
/** Once a row has waited this long in the store, new events queue behind it. */
const OVERTAKE_MS = 100;

/** One kind of work: events, `onDead` calls, submissions or polls. */
export interface Task {
  readonly queue: QueueName;
  readonly leaseMs: number;
  /** How many attempts may run at once now. 0 if this process does not do this work, or must wait. */
  readonly concurrency: number;
  /** When `concurrency` rises by itself, if it will. */
  readonly pausedMs?: number;
  /** The types of unhandled events that it can take up. */
  readonly types?: readonly string[];
  /** Resolves to nothing if the row needs no update. If it rejects, the row is handed back at no cost. */
  run(attempt: Attempt): Promise<Outcome | undefined>;
}

/** Counts one task's free slots, and knows whether the store has rows for it. */
export class Queue {
  readonly task: Task;
  /** The attempts that have not ended. */
  readonly attempts = new Set<Attempt>();
  /** Slots that are kept for a call to the store that is in flight. */
  reserved = 0;
  #bytes = 0;
  #limit = FIRST_LIMIT;
  #shouldClaim = false;
  /** Since when rows may have been waiting in the store, on the monotonic clock. */
  #waitingSince = Number.POSITIVE_INFINITY;
  /** The latest attempt on each key whose code has not returned. */
  readonly #running = new Map<string, { attempt: Attempt; result: Promise<Outcome | undefined> }>();

  constructor(task: Task) {
    this.task = task;
  }

  get free(): number {
    return this.#bytes < HELD_BYTES ? this.task.concurrency - this.attempts.size - this.reserved : 0;
  }

  /** The store may have rows that are due. */
  get shouldClaim(): boolean {
    return this.#shouldClaim;
  }

  /** Whether a new event may start at once. */
  get takesNew(): boolean {
    return this.free > 0 && performance.now() - this.#waitingSince < OVERTAKE_MS;
  }

  wake(): void {
    this.#shouldClaim = true;
    this.#waitingSince = Math.min(this.#waitingSince, performance.now());
  }

  /** Reserves the free slots for a claim. */
  request(): ClaimRequest {
    const limit = Math.min(this.free, this.#limit);
    const { queue, leaseMs, types = [] } = this.task;
    this.#shouldClaim = false;
    this.reserved += limit;
    return { queue, limit, maxBytes: CLAIM_BYTES, types, token: newToken(), leaseMs };
  }

  answered({ limit, maxBytes }: ClaimRequest, { claims, nextDueAt }: ClaimResult, now: number): void {
    const bytes = claims.reduce((sum, { body }) => sum + (body?.length ?? 0), 0);
    const isFull = claims.length >= limit || bytes >= maxBytes;
    this.#limit = isFull ? Math.min(2 * this.#limit, MAX_ROWS) : Math.max(FIRST_LIMIT, claims.length);
    this.#waitingSince = Number.POSITIVE_INFINITY;
    if (nextDueAt !== null && nextDueAt <= now) this.#waitingSince = performance.now() - (now - nextDueAt);
    if (isFull || this.#shouldClaim) this.wake();
  }

  add(attempt: Attempt): void {
    this.attempts.add(attempt);
    this.#bytes += attempt.claim.body?.length ?? 0;
  }

  remove(attempt: Attempt): void {
    this.attempts.delete(attempt);
    this.#bytes -= attempt.claim.body?.length ?? 0;
  }

  /** This process may claim a row again that it is still running, after a lost lease or an interruption. */
  async run(attempt: Attempt): Promise<Outcome | undefined> {
    const { key, claim, leaseMs } = attempt;
    if (!attempt.hasLease) await attempt.renew();
    for (let earlier = this.#running.get(key); earlier; earlier = this.#running.get(key)) {
      const wasInterrupted = earlier.attempt.phase === 'ended';
      const result = earlier.result.catch(() => undefined);
      const outcome = await within(wasInterrupted ? leaseMs : MAX_TIMER_MS, result, attempt.signal);
      if (attempt.signal.aborted) return released(attempt);
      if (outcome === TIMED_OUT) break;
      if (outcome?.state === 'done' && claim.lapsed && !wasInterrupted) return outcome;
    }
    const running = { attempt, result: this.task.run(attempt) };
    this.#running.set(key, running);
    try {
      return await running.result;
    } finally {
      if (this.#running.get(key) === running) this.#running.delete(key);
    }
  }
}
