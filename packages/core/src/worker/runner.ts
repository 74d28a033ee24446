import type { SumeError } from '../errors.js';
import type { Settings } from '../options.js';
import { parseMeta, type Services } from '../services.js';
import type { Update } from '../store/contract.js';
import { errorText, stackOf } from '../support/error-text.js';
import { type Failure, startAttempt } from './attempt.js';
import type { HandlerTable } from './handlers.js';
import { Leases } from './leases.js';
import { Pace } from './pace.js';
import { type Run, Suspicion } from './run.js';
import * as verdicts from './verdicts.js';

/** A claimed event that has not started by now is handed back for another process. */
const MAX_QUEUED_MS = 1_000;
/** Quick handlers follow one another for this long, and then the event loop gets a turn. */
const SLICE_MS = 2;

interface RunnerEvents {
  /** A slot came free, or an outcome reached the store. */
  changed(): void;
  /** An event is pending again, due after `inMs`. */
  pending(inMs: number): void;
}

/** Runs claimed events, no more than `concurrency` at once, and settles each. */
export class Runner {
  /** While set, nothing starts and a failure costs no attempt. */
  isStopping = false;
  /** Attempts that have ended. */
  ended = 0;
  readonly #settings: Settings;
  readonly #services: Services;
  readonly #handlers: HandlerTable;
  readonly #events: RunnerEvents;
  readonly #leases: Leases;
  readonly #pace = new Pace();
  readonly #queue: Run[] = [];
  readonly #suspects: Run[] = [];
  /** How many at the front of the queue were there when the slice began, and so have been acknowledged. */
  #ready = 0;
  #sliceEndsAt = 0;
  #alone: Run | undefined;
  #running = 0;
  #settling = 0;

  constructor(settings: Settings, services: Services, handlers: HandlerTable, events: RunnerEvents) {
    this.#settings = settings;
    this.#services = services;
    this.#handlers = handlers;
    this.#events = events;
    this.#leases = new Leases(services, settings.worker.leaseMs, () => this.#releaseStale());
  }

  /** How many more events it should be given. */
  get room(): number {
    if (this.isStopping || this.#alone || this.#suspects.length > 0) return 0;
    return this.#settings.worker.concurrency + this.#pace.prefetch - this.#leases.held.size;
  }

  get isHolding(): boolean {
    return this.#leases.held.size > 0;
  }

  get isSettling(): boolean {
    return this.#settling > 0;
  }

  add(run: Run, verdict: ReturnType<typeof verdicts.judgeClaim>): void {
    this.#leases.hold(run);
    if (this.isStopping) this.#end(run, verdicts.released(run));
    else if (!this.#handlers.find(run.type)) this.#end(run, verdicts.unhandled(run));
    else if (verdict === 'dead') this.#end(run, verdicts.killedItsProcess(run));
    else if (verdict === 'run') this.#queue.push(run);
    // One that has already lost a lease alone goes last, so that the innocent finish before it strikes again.
    else if (run.suspicion === Suspicion.ALONE) this.#suspects.push(run);
    else {
      run.suspicion = Suspicion.SUSPECT;
      this.#suspects.unshift(run);
    }
  }

  startQueued(): void {
    this.#ready = this.#queue.length;
    this.#sliceEndsAt = performance.now() + SLICE_MS;
    this.#startReady();
    if (this.#alone || this.#running > 0) return;
    this.#alone = this.#suspects.shift();
    if (this.#alone) void this.#startAlone(this.#alone);
  }

  releaseQueued(): void {
    this.#ready = 0;
    for (const run of [...this.#queue.splice(0), ...this.#suspects.splice(0)])
      this.#end(run, verdicts.released(run));
  }

  /** Aborts every handler. Those that started before `chargeBefore` had their chance, and pay an attempt. */
  interrupt(reason: SumeError, chargeBefore = Number.NEGATIVE_INFINITY): void {
    this.releaseQueued();
    for (const run of this.#leases.held.members) {
      const isCharged = run.startedAt !== undefined && run.startedAt < chargeBefore;
      this.#end(run, isCharged ? this.#failed(run, reason) : verdicts.released(run));
      run.abort(reason);
    }
  }

  abandon(): void {
    this.#leases.abandon();
  }

  #startReady(): void {
    while (this.#ready > 0 && !this.#alone && this.#running < this.#settings.worker.concurrency) {
      this.#ready -= 1;
      this.#start(this.#queue.shift() as Run);
    }
  }

  #releaseStale(): void {
    this.#ready = 0;
    const staleBefore = performance.now() - MAX_QUEUED_MS;
    while (this.#queue[0] && this.#queue[0].claimedAt < staleBefore) {
      const run = this.#queue.shift() as Run;
      this.#end(run, verdicts.released(run));
    }
  }

  async #startAlone(run: Run): Promise<void> {
    run.suspicion = Suspicion.ALONE;
    const isMarked = await this.#leases.renew(run);
    if (isMarked && !run.isOver && !this.isStopping) this.#start(run);
    else this.#end(run, verdicts.released(run));
  }

  #start(run: Run): void {
    const handler = this.#handlers.find(run.type);
    run.startedAt = performance.now();
    // Its lease ran out while it was queued, so it may be running elsewhere.
    if (!handler || run.abortReason || run.startedAt >= run.leaseEndsAt) {
      this.#end(run, verdicts.released(run));
      return;
    }
    const end = (failure: Failure) => this.#attemptEnded(run, failure);
    this.#running += 1;
    run.stopTimer = startAttempt(run, handler, this.#settings.worker, this.#services, end);
  }

  #attemptEnded(run: Run, failure: Failure): void {
    if (run.isOver) return;
    this.ended += 1;
    this.#pace.record();
    if (failure) this.#logFailure(run, failure.error);
    const isDone = !failure || run.isCommitted;
    this.#services.telemetry.count('attempts', {
      'sume.event.type': run.type,
      'sume.outcome': isDone ? 'done' : 'failed',
    });
    if (isDone) this.#end(run, verdicts.done(run));
    else this.#end(run, this.isStopping ? verdicts.released(run) : this.#failed(run, failure.error));
    if (performance.now() < this.#sliceEndsAt) this.#startReady();
  }

  #failed(run: Run, error: unknown): Update {
    return verdicts.failed(run, error, this.#settings.retry, this.#settings.clock.random);
  }

  #logFailure(run: Run, error: unknown): void {
    const [code, message] = run.isCommitted
      ? ['threw_after_commit', 'A handler threw after its transaction had committed. The event stays done.']
      : ['handler_failed', 'A handler failed.'];
    const fields = { key: run.key, attempt: run.attempts, error: errorText(error), stack: stackOf(error) };
    this.#services.log.write('warn', code, message, fields);
  }

  #end(run: Run, update: Update): void {
    if (run.isOver) return;
    run.isOver = true;
    if (run.stopTimer) this.#running -= 1;
    run.stopTimer?.();
    run.letGo?.();
    if (!run.isCommitted) void this.#settle(run, update);
    else if (this.#alone === run) this.#alone = undefined;
    this.#events.changed();
  }

  async #settle(run: Run, update: Update): Promise<void> {
    const { key, type } = run;
    const { log } = this.#services;
    this.#settling += 1;
    const isRecorded = await this.#leases.settle(update);
    // Only now may others start: until its outcome was stored, their crash would have convicted it.
    if (this.#alone === run) {
      this.#alone = undefined;
      this.#events.changed();
    }
    if (!isRecorded) {
      const message =
        'An outcome was not recorded, because the event is no longer held here. It may run again.';
      log.limited('warn', 'lease_lost', message, { key });
    } else if (update.state === 'pending') this.#events.pending(update.dueInMs ?? 0);
    else if (update.state === 'dead') await this.#reportDead(run, update);
    else if (update.state === 'unhandled') {
      const message =
        'An event has no handler and is kept as unhandled. Add one for its type, or a `fallback`.';
      log.limited('warn', `unhandled:${type}`, message, { code: 'unhandled', key, type });
    }
    this.#settling -= 1;
    this.#events.changed();
  }

  #reportDead(run: Run, { key, attempts, error }: Update): Promise<void> {
    return this.#services.reportDead({
      key,
      state: 'dead',
      attempts,
      lastError: error ?? '',
      event: run.readableEvent,
      meta: parseMeta(run.meta),
    });
  }
}
