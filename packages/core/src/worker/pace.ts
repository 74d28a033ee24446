const WINDOW_MS = 100;
const MAX_PREFETCH = 400;

/**
 * Counts the handlers that ended lately. A worker may claim that many events ahead: quick handlers
 * then never wait for the store, and slow ones hoard nothing that another process could run.
 */
export class Pace {
  #windowAt = 0;
  #current = 0;
  #previous = 0;

  record(): void {
    this.#current += 1;
  }

  get prefetch(): number {
    const age = performance.now() - this.#windowAt;
    if (age >= WINDOW_MS) {
      this.#previous = Math.floor((this.#current * WINDOW_MS) / age);
      this.#current = 0;
      this.#windowAt += age;
    }
    // Fewer than a hundred a second do not need it.
    const recent = Math.max(this.#current, this.#previous);
    return recent < 10 ? 0 : Math.min(recent, MAX_PREFETCH);
  }
}
