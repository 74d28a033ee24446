import { SumeError } from '../errors.js';
import type { Settings } from '../options.js';
import type { Services } from '../services.js';
import type { Reservation, Taker } from '../store/committer.js';
import { STORE_DEADLINE_MS } from '../store/connection.js';
import type { ClaimRequest } from '../store/contract.js';
import { HOUR_MS } from '../store/shared.js';
import { newToken } from '../store/token.js';
import { detached } from '../support/detached.js';
import { Alarm, TIMED_OUT, within } from '../support/timers.js';
import type { HandlerTable } from './handlers.js';
import { Run, Suspicion } from './run.js';
import { Runner } from './runner.js';
import { judgeClaim } from './verdicts.js';

const IDLE_POLL_MS = 10_000;
const SHORTEST_POLL_MS = 5;
const FIRST_RETRY_MS = 250;
const MAX_CLAIM = 500;

/** Decides when to take events from the store, and how many. */
export class Worker implements Taker {
  readonly #settings: Settings;
  readonly #services: Services;
  readonly #handlers: HandlerTable;
  readonly #runner: Runner;
  readonly #alarm = new Alarm(() => this.#poll());
  readonly #waiters = new Set<() => void>();
  #isStarted = false;
  #drains = 0;
  #reserved = 0;
  #isScheduled = false;
  #isClaiming = false;
  /** The store may have due events. */
  #shouldClaim = false;
  #shouldAdopt = false;
  /** Older events are waiting in the store, so new ones queue behind them. */
  #isBehind = false;
  #claimed = 0;
  #failure: { error: unknown; count: number } | undefined;

  constructor(settings: Settings, services: Services, handlers: HandlerTable) {
    this.#settings = settings;
    this.#services = services;
    this.#handlers = handlers;
    this.#runner = new Runner(settings, services, handlers, {
      changed: () => this.#schedule(),
      pending: (inMs) => this.#pollIn(inMs),
    });
  }

  start(): void {
    if (this.#handlers.isEmpty) return;
    this.#isStarted = true;
    this.#services.committer.taker = this;
    this.#services.connection.watch(() => this.wake());
    this.#poll();
  }

  async stop(graceMs: number): Promise<void> {
    const runner = this.#runner;
    this.#isStarted = false;
    this.#alarm.clear();
    runner.isStopping = true;
    runner.releaseQueued();
    await this.#until(graceMs, () => !runner.isHolding);
    runner.interrupt(
      new SumeError('receiver_stopping', 'The receiver is stopping. The event will run again.'),
    );
    if (!(await this.#until(STORE_DEADLINE_MS, () => this.#isQuiet))) runner.abandon();
    runner.isStopping = false;
  }

  /** Runs what is due, and returns how many attempts ended and whether time ran out first. */
  async drain(timeoutMs: number): Promise<{ processed: number; timedOut: boolean }> {
    const startedAt = performance.now();
    const endedBefore = this.#runner.ended;
    let timedOut = false;
    if (this.#handlers.isEmpty) return { processed: 0, timedOut };
    this.#drains += 1;
    try {
      for (let before = -1; before !== this.#claimed && !timedOut; ) {
        before = this.#claimed;
        this.#poll();
        const leftMs = startedAt + timeoutMs - performance.now();
        timedOut = !(await this.#until(
          leftMs,
          () => this.#isQuiet && !(this.#shouldClaim && this.#isActive),
        ));
        if (this.#failure) throw this.#failure.error;
      }
    } finally {
      this.#drains -= 1;
      if (!this.#isStarted && this.#drains === 0 && !this.#runner.isStopping)
        await this.#endDrain(startedAt, timeoutMs);
    }
    return { processed: this.#runner.ended - endedBefore, timedOut };
  }

  reserve(wanted: number): Reservation | undefined {
    const count = this.#isStarted && !this.#isBehind ? Math.min(wanted, this.#room) : 0;
    if (count <= 0) return undefined;
    const lease = { token: newToken(), leaseMs: this.#settings.worker.leaseMs, count };
    const claimedAt = performance.now();
    this.#reserved += count;
    return {
      lease,
      take: ({ key, type, trace, event }, meta) => {
        const held = { key, type, trace, meta, attempts: 1, suspicion: Suspicion.NONE };
        this.#add(new Run(held, event, lease, claimedAt), 'run');
      },
      close: () => {
        this.#reserved -= count;
        this.#schedule();
      },
    };
  }

  wake(): void {
    this.#shouldClaim = true;
    this.#schedule();
  }

  get #isActive(): boolean {
    return (this.#isStarted || this.#drains > 0) && !this.#runner.isStopping;
  }

  get #isQuiet(): boolean {
    return !this.#isClaiming && this.#reserved === 0 && !this.#runner.isHolding && !this.#runner.isSettling;
  }

  get #room(): number {
    return this.#runner.room - this.#reserved;
  }

  /** A handler that can never fit in the drain must end dead, not be cut off for ever. */
  async #endDrain(startedAt: number, timeoutMs: number): Promise<void> {
    const message = `drain() ran out of its ${timeoutMs} ms before the handler returned. Give it longer.`;
    this.#runner.interrupt(new SumeError('handler_timeout', message), startedAt + timeoutMs / 2);
    if (!(await this.#until(STORE_DEADLINE_MS, () => this.#isQuiet))) this.#runner.abandon();
  }

  #poll(): void {
    this.#shouldAdopt = true;
    this.wake();
  }

  #pollIn(ms: number): void {
    // No longer than a lease, so that a crashed worker's events resume within one.
    const idleMs = Math.min(IDLE_POLL_MS, this.#settings.worker.leaseMs);
    if (this.#isStarted) this.#alarm.set(Math.min(Math.max(ms, SHORTEST_POLL_MS), idleMs));
  }

  /** Handlers start in a later turn of the event loop, after their deliveries have been answered. */
  #schedule(): void {
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    setImmediate(() => {
      this.#isScheduled = false;
      detached(() => this.#step());
    });
  }

  #step(): void {
    if (this.#isActive) {
      this.#runner.startQueued();
      if (this.#shouldClaim && !this.#isClaiming) {
        const limit = Math.min(this.#room, MAX_CLAIM);
        if (limit > 0) void this.#claim(limit);
        else this.#isBehind = true;
      }
    }
    for (const check of this.#waiters) check();
  }

  async #claim(limit: number): Promise<void> {
    const { worker, retry } = this.#settings;
    const request: ClaimRequest = { queue: 'events', limit, token: newToken(), leaseMs: worker.leaseMs };
    if (this.#shouldAdopt) request.adopt = { types: this.#handlers.types, withinMs: HOUR_MS };
    this.#isClaiming = true;
    this.#shouldClaim = this.#shouldAdopt = false;
    const claimedAt = performance.now();
    try {
      const { claims, now, nextDueAt } = await this.#services.connection.use((session) =>
        session.claim(request),
      );
      this.#failure = undefined;
      this.#claimed += claims.length;
      for (const claim of claims) {
        const run = new Run({ ...claim, type: claim.type ?? '' }, claim, request, claimedAt);
        this.#add(run, judgeClaim(claim, retry));
      }
      this.#isBehind = claims.length >= limit;
      this.#shouldClaim ||= this.#isBehind;
      this.#shouldAdopt ||= this.#isBehind && request.adopt !== undefined;
      this.#pollIn(nextDueAt === null || this.#isBehind ? IDLE_POLL_MS : nextDueAt - now);
    } catch (error) {
      this.#failure = { error, count: (this.#failure?.count ?? 0) + 1 };
      this.#shouldClaim = false;
      this.#services.storeFailed(error);
      this.#pollIn(FIRST_RETRY_MS * 2 ** Math.min(this.#failure.count - 1, 4));
    }
    this.#isClaiming = false;
    this.#schedule();
  }

  #add(run: Run, verdict: ReturnType<typeof judgeClaim>): void {
    this.#runner.add(run, verdict);
    // The answer came after a stop or the end of a drain.
    if (!this.#isActive) this.#runner.releaseQueued();
  }

  async #until(timeoutMs: number, isMet: () => boolean): Promise<boolean> {
    let check = () => {};
    const met = new Promise<void>((resolve) => {
      check = () => isMet() && resolve();
    });
    this.#waiters.add(check);
    check();
    const outcome = await within(timeoutMs, met);
    this.#waiters.delete(check);
    return outcome !== TIMED_OUT;
  }
}
