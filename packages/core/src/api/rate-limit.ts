const WINDOW_MS = 60_000;
const LONGEST_PAUSE_MS = 3_600_000;
/** This share of the key's allowance is left for the app's own calls. */
const RESERVE = 0.1;

/** Reads `Retry-After` or a similar value, given as seconds or as a date. */
export function waitMsFrom(value: unknown): number | undefined {
  if (value == null || value === '') return undefined;
  const seconds = Number(value);
  const ms = Number.isNaN(seconds) ? Date.parse(String(value)) - Date.now() : seconds * 1000;
  return ms >= 0 ? Math.min(ms, LONGEST_PAUSE_MS) : undefined;
}

/** Limits one kind of call: to a number per minute, and by the pauses that Sume's replies ask for. */
export class RateLimit {
  /** How many calls Sume last said are left, for all users of the key. */
  remaining = Number.POSITIVE_INFINITY;
  readonly #perMinute: number;
  #windowEndsAt = 0;
  #left = 0;
  #pausedUntil = 0;

  constructor(perMinute: number) {
    this.#perMinute = perMinute;
  }

  /** 0 when a call may go now. */
  get waitMs(): number {
    const now = performance.now();
    if (now >= this.#windowEndsAt) {
      this.#windowEndsAt = now + WINDOW_MS;
      this.#left = this.#perMinute;
    }
    return Math.ceil(Math.max(0, this.#pausedUntil - now, this.#left > 0 ? 0 : this.#windowEndsAt - now));
  }

  spend(): void {
    this.#left -= 1;
  }

  pause(ms: number): void {
    this.#pausedUntil = Math.max(this.#pausedUntil, performance.now() + ms);
  }

  /** The headers count every user of the key, other replicas included. */
  observe(headers: Headers): void {
    const remaining = Number.parseInt(headers.get('ratelimit-remaining') ?? '', 10);
    const limit = Number.parseInt(headers.get('ratelimit-limit') ?? '', 10) || 0;
    if (remaining >= 0) this.remaining = remaining;
    if (remaining <= limit * RESERVE) this.pause(waitMsFrom(headers.get('ratelimit-reset')) ?? WINDOW_MS);
  }
}
