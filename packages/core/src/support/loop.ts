import { detached } from './detached.js';
import { Alarm } from './timers.js';

/** Runs a task in the background, one pass at a time. The task returns the wait before the next. */
export class Loop {
  readonly #task: (signal: AbortSignal) => Promise<number>;
  readonly #alarm = new Alarm(() => detached(() => this.#run()));
  #stopper: AbortController | undefined;
  #pass: Promise<void> | undefined;
  /** The alarm fired during a pass, so the next pass starts at once. */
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
