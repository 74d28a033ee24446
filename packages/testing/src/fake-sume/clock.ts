interface Task {
  at: number;
  run: () => Promise<void>;
}

/** The time that the fake schedules by. It stands still until advanced, unless it follows real time. */
export class Clock {
  readonly #isReal: boolean;
  readonly #startedAt = Date.now();
  #skippedMs = 0;
  /** Earliest first. */
  #tasks: Task[] = [];
  #timer: NodeJS.Timeout | undefined;
  #advancing: Promise<unknown> = Promise.resolve();
  #isStopped = false;

  constructor(isReal: boolean) {
    this.#isReal = isReal;
  }

  get now(): number {
    return (this.#isReal ? Date.now() : this.#startedAt) + this.#skippedMs;
  }

  schedule(at: number, run: Task['run']): void {
    if (this.#isStopped) return;
    this.#tasks.splice(this.#countDueBy(at), 0, { at, run });
    this.#arm();
  }

  /** Calls run one at a time, so that the clock never moves during a delivery that an earlier call began. */
  advance(ms: number): Promise<void> {
    const turn = this.#advancing.then(async () => {
      const until = this.now + ms;
      while (this.#nextAt <= until) {
        this.#skipTo(this.#nextAt);
        await this.#runDue();
      }
      this.#skipTo(until);
      this.#arm();
    });
    this.#advancing = turn.catch(() => {});
    return turn;
  }

  stop(): void {
    this.#isStopped = true;
    this.#tasks = [];
    clearTimeout(this.#timer);
  }

  get #nextAt(): number {
    return this.#tasks[0]?.at ?? Number.POSITIVE_INFINITY;
  }

  #countDueBy(at: number): number {
    let [low, high] = [0, this.#tasks.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.#tasks[middle] as Task).at <= at) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  #skipTo(at: number): void {
    this.#skippedMs += Math.max(0, at - this.now);
  }

  async #runDue(): Promise<void> {
    const due = this.#tasks.splice(0, this.#countDueBy(this.now));
    this.#arm();
    await Promise.all(due.map(({ run }) => run()));
  }

  #arm(): void {
    clearTimeout(this.#timer);
    if (!this.#isReal || this.#tasks.length === 0) return;
    this.#timer = setTimeout(() => this.#runDue(), Math.max(0, this.#nextAt - this.now));
  }
}
