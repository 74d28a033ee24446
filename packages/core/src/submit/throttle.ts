import type { RateLimit } from '../api/rate-limit.js';
import type { Accepted, Refused } from './answers.js';

const MAX_IN_FLIGHT = 16;
/** Each send in flight needs this many of the key's remaining writes, as other replicas are sending too. */
const WRITES_PER_SEND = 10;
const REFUSED_KEY_PAUSE_MS = 10_000;
/** No process may see a job end, as when a replica dies. So every fourth acceptance allows one extra send. */
const EXTRA_PERMIT = 0.25;

/**
 * Decides how many submissions this process may have in flight. It starts with one, and adds one for
 * each that is accepted. Once the workspace is full, it sends one for each job that it sees end.
 */
export class Throttle {
  /** How many jobs this process has seen end. */
  endings = 0;
  readonly #limit: RateLimit;
  /** How many sends may be in flight while the workspace has room. */
  #window = 1;
  /** The same while it is full. */
  #permits = 0;
  #fullUntil = 0;

  constructor(limit: RateLimit) {
    this.#limit = limit;
  }

  get concurrency(): number {
    if (this.#limit.waitMs > 0) return 0;
    const allowed = this.#isFull ? Math.floor(this.#permits) : this.#window;
    return Math.min(allowed, MAX_IN_FLIGHT, Math.max(1, Math.floor(this.#limit.remaining / WRITES_PER_SEND)));
  }

  get pausedMs(): number {
    return this.#limit.waitMs || Math.max(0, this.#fullUntil - performance.now());
  }

  /** Returns whether submissions are waiting for a job to end. */
  jobEnded(): boolean {
    this.endings += 1;
    this.#permits += 1;
    return this.#isFull;
  }

  /** `endingsBefore` is `endings` from when the send left. */
  answered(answer: Accepted | Refused, endingsBefore: number): void {
    if (answer.type === 'accepted') {
      this.#window = this.#isFull ? 1 : Math.min(this.#window + 1, MAX_IN_FLIGHT);
      this.#permits = Math.max(0, this.#permits - 1) + EXTRA_PERMIT;
    } else if (answer.type === 'full') {
      this.#window = 1;
      this.#permits = this.endings - endingsBefore;
      this.#fullUntil = performance.now() + Math.max(answer.failure.retryAfterMs ?? 0, 1_000);
    } else if (answer.type === 'paused') {
      this.#window = 1;
      this.#limit.pause(Math.max(answer.failure.retryAfterMs ?? REFUSED_KEY_PAUSE_MS, 1_000));
    } else if (answer.type === 'retryable' || answer.type === 'unclear') {
      this.#window = Math.ceil(this.#window / 2);
    }
  }

  get #isFull(): boolean {
    return performance.now() < this.#fullUntil;
  }
}
