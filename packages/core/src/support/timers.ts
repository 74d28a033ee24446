/** A timer that keeps the earliest of the times it is given. */
export class Alarm {
  readonly #ring: () => void;
  #timer: NodeJS.Timeout | undefined;
  #at = Number.POSITIVE_INFINITY;

  constructor(ring: () => void) {
    this.#ring = ring;
  }

  set(inMs: number): void {
    const at = performance.now() + inMs;
    if (at >= this.#at) return;
    clearTimeout(this.#timer);
    this.#at = at;
    this.#timer = setTimeout(() => {
      this.clear();
      this.#ring();
    }, Math.ceil(inMs));
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.#at = Number.POSITIVE_INFINITY;
  }
}

export const TIMED_OUT = Symbol('timed out');

/** Waits for `work`, but no longer than `ms`. The work itself goes on. */
export async function within<T>(ms: number, work: Promise<T>): Promise<T | typeof TIMED_OUT> {
  let timer: NodeJS.Timeout | undefined;
  const timeout = new Promise<typeof TIMED_OUT>((resolve) => {
    timer = setTimeout(resolve, Math.max(0, ms), TIMED_OUT);
  });
  try {
    return await Promise.race([work, timeout]);
  } finally {
    clearTimeout(timer);
  }
}

/** Runs a task in the background, one pass at a time. The task returns the wait before the next. */
export class Loop {
  readonly #task: (signal: AbortSignal) => Promise<number>;
  readonly #alarm = new Alarm(() => this.#run());
  #stopper: AbortController | undefined;
  #pass: Promise<void> | undefined;
  #again = false;

  constructor(task: (signal: AbortSignal) => Promise<number>) {
    this.#task = task;
  }

  start(): void {
    this.#stopper ??= new AbortController();
    this.wake(0);
  }

  wake(inMs: number): void {
    if (this.#stopper) this.#alarm.set(inMs);
  }

  async stop(): Promise<void> {
    this.#stopper?.abort();
    this.#stopper = undefined;
    this.#alarm.clear();
    await this.#pass;
  }

  #run(): void {
    this.#again = this.#pass !== undefined;
    if (this.#again || !this.#stopper) return;
    this.#pass = this.#task(this.#stopper.signal).then((waitMs) => {
      this.#pass = undefined;
      this.wake(this.#again ? 0 : waitMs);
    });
  }
}
