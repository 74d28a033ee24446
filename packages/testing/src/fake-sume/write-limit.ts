import type { Clock } from './clock.js';
import { errorReply, Refusal } from './refusal.js';

/** Sume's limit on writes. Invented: a minute starts at the first write after the last minute ended. */
export class WriteLimit {
  readonly #clock: Clock;
  readonly #perMinute: number;
  #resetAt = 0;
  #remaining = 0;

  constructor(clock: Clock, perMinute: number) {
    this.#clock = clock;
    this.#perMinute = perMinute;
  }

  /** Makes the write or refuses it, and adds the `ratelimit-*` headers to either reply. */
  async apply(write: () => Promise<Response>): Promise<Response> {
    const { now } = this.#clock;
    if (now >= this.#resetAt) {
      this.#resetAt = now + 60_000;
      this.#remaining = this.#perMinute;
    }
    const remaining = --this.#remaining;
    const retryAfterSeconds = Math.ceil((this.#resetAt - now) / 1000);
    const reply =
      remaining >= 0
        ? await write()
        : errorReply(new Refusal(429, 'rate_limited', 'Too many writes this minute.', { retryAfterSeconds }));
    reply.headers.set('ratelimit-limit', String(this.#perMinute));
    reply.headers.set('ratelimit-remaining', String(Math.max(0, remaining)));
    reply.headers.set('ratelimit-reset', String(retryAfterSeconds));
    return reply;
  }
}
