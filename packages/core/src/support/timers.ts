import { addAbortListener } from 'node:events';
import timers from 'node:timers';
import { MAX_TIMER_MS } from './check.js';

/** Saved when the module loads, so that an app's test with fake timers still gets its deliveries stored and drained. */
const { setImmediate } = timers;

/** Returns a function that runs `work` once after this turn of the event loop, however often it is called. */
export function oncePerTurn(work: () => void): () => void {
  let isScheduled = false;
  const run = () => {
    if (!isScheduled) return;
    isScheduled = false;
    work();
  };
  return () => {
    if (isScheduled) return;
    isScheduled = true;
    setImmediate(run);
    // A test that advances its fake timers must move the work on too.
    if (globalThis.setImmediate !== setImmediate) globalThis.setImmediate(run);
  };
}

export const nextTurn = (): Promise<void> => new Promise((resolve) => oncePerTurn(resolve)());

export const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** A timer that keeps the earliest of the times it is given. */
export class Alarm {
  readonly #callback: () => void;
  #timer: NodeJS.Timeout | undefined;
  #at = Number.POSITIVE_INFINITY;

  constructor(callback: () => void) {
    this.#callback = callback;
  }

  set(inMs: number): void {
    const at = performance.now() + inMs;
    if (at >= this.#at) return;
    clearTimeout(this.#timer);
    this.#at = at;
    this.#timer = setTimeout(
      () => {
        this.clear();
        this.#callback();
      },
      Math.ceil(Math.min(Math.max(0, inMs), MAX_TIMER_MS)),
    );
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.#at = Number.POSITIVE_INFINITY;
  }
}

export const TIMED_OUT = Symbol('timed out');

/** Waits for `work`, but no longer than `ms`, nor after `signal` aborts. The work itself goes on. */
export function within<T>(ms: number, work: Promise<T>, signal?: AbortSignal): Promise<T | typeof TIMED_OUT> {
  return new Promise((resolve, reject) => {
    const end = <V>(settle: (value: V) => void, value: V) => {
      clearTimeout(timer);
      listener?.[Symbol.dispose]();
      settle(value);
    };
    const giveUp = () => end(resolve, TIMED_OUT);
    const timer = setTimeout(giveUp, Math.max(0, ms));
    const listener = signal && addAbortListener(signal, giveUp);
    work.then(
      (value) => end(resolve, value),
      (error) => end(reject, error),
    );
  });
}
