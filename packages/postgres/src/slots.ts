import { addAbortListener } from 'node:events';
import type pg from 'pg';

/** Settles as `work` does, or rejects as soon as `signal` aborts. */
export async function unlessAborted<T>(signal: AbortSignal, work: () => T | Promise<T>): Promise<T> {
  let listener: Disposable | undefined;
  try {
    return await new Promise<T>((resolve, reject) => {
      signal.throwIfAborted();
      listener = addAbortListener(signal, () => reject(signal.reason));
      Promise.resolve(work()).then(resolve, reject);
    });
  } finally {
    listener?.[Symbol.dispose]();
  }
}

/**
 * Limits the transactions on a pool, or they would hold up acknowledgements and renewals.
 * A caller waits on a promise of its own, so it goes on in its own async context.
 */
class Slots {
  readonly #pool: pg.Pool;
  readonly #waiting = new Set<() => void>();
  #used = 0;

  constructor(pool: pg.Pool) {
    this.#pool = pool;
  }

  /** Call `give` afterwards, unless it rejects. */
  async take(signal: AbortSignal): Promise<void> {
    const size = this.#pool.options.max ?? 10;
    if (this.#used < Math.max(1, size - (size > 4 ? 2 : 1))) {
      this.#used += 1;
      return;
    }
    const turn = new Promise<void>((resolve) => this.#waiting.add(resolve));
    await unlessAborted(signal, () => turn).catch((error) => {
      void turn.then(() => this.give());
      throw error;
    });
  }

  give(): void {
    const [next] = this.#waiting;
    if (next) this.#waiting.delete(next);
    else this.#used -= 1;
    next?.();
  }
}

const byPool = new WeakMap<pg.Pool, Slots>();

export function slotsOf(pool: pg.Pool): Slots {
  const slots = byPool.get(pool) ?? new Slots(pool);
  byPool.set(pool, slots);
  return slots;
}
