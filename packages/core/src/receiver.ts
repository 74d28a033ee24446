import { checkHealth, type Health } from './inbox/health.js';
import { Inbox } from './inbox/inbox.js';
import { answerFetch } from './intake/fetch.js';
import { type Delivery, Intake } from './intake/intake.js';
import { type NodeRequest, type NodeResponse, sendReply, toDelivery } from './intake/node.js';
import type { Reply } from './intake/replies.js';
import { type ReceiverOptions, type Settings, toSettings } from './options.js';
import type { HandlerKey } from './protocol/event.js';
import { type ExpectOptions, toExpectation } from './reconcile/expectation.js';
import { Origins } from './reconcile/origins.js';
import { Reconciler } from './reconcile/reconciler.js';
import { DEFAULT_FIRST_POLL_MS } from './reconcile/settings.js';
import { Services } from './services.js';
import { Connection, isMisconfiguration, STORE_DEADLINE_MS, withinDeadline } from './store/connection.js';
import type { Store } from './store/contract.js';
import { integerOption, knownOptions, MAX_TIMER_MS, numberOption } from './support/check.js';
import { within } from './support/timers.js';
import { type Handler, HandlerTable } from './worker/handlers.js';
import { Pruner } from './worker/pruner.js';
import { Worker } from './worker/worker.js';

export interface DrainReport {
  /** Events fetched from Sume because no webhook came. */
  recovered: number;
  /** Handler attempts that ended, well or badly. */
  processed: number;
  pruned: number;
  /** Time ran out, and work may be left. */
  timedOut: boolean;
}

/** Ties intake, the store, the worker and the reconciler together, and starts and stops them. */
export class Receiver {
  readonly name: string;
  /** Where the framework adapters answer. */
  readonly path: string;
  readonly inbox: Inbox;
  readonly #settings: Settings;
  readonly #services: Services;
  readonly #handlers = new HandlerTable();
  readonly #intake: Intake;
  readonly #worker: Worker;
  readonly #pruner: Pruner;
  readonly #reconciler: Reconciler | undefined;
  #starting: Promise<void> | undefined;
  #stopping: Promise<void> | undefined;

  // biome-ignore lint/suspicious/noExplicitAny: handlers may be typed for any store
  constructor(options: ReceiverOptions<any>) {
    const settings = toSettings(options);
    const connection = new Connection(options.store, options.name);
    for (const [key, handler] of Object.entries(options.handlers ?? {})) this.#handlers.add(key, handler);
    this.name = connection.name;
    this.path = settings.path;
    this.#settings = settings;
    this.#services = new Services(connection, options.logger, options.onDead);
    this.#intake = new Intake(settings, this.#services);
    this.#worker = new Worker(settings, this.#services, this.#handlers);
    this.#pruner = new Pruner(this.#services, settings.retentionMs);
    this.#reconciler = settings.reconcile && new Reconciler(settings.reconcile, this.#services);
    this.inbox = new Inbox(connection, () => {
      this.#worker.wake();
      this.#reconciler?.wake(0);
    });
  }

  /** Answers a delivery. It never rejects. The first delivery starts a receiver that was never started. */
  readonly receive = (delivery: Delivery): Promise<Reply> => {
    if (!this.#starting && !this.#stopping) this.start().catch((error) => this.#services.storeFailed(error));
    return this.#intake.receive(delivery);
  };

  /** A handler for `node:http`. It answers at any path. */
  readonly node = async (request: NodeRequest, response: NodeResponse): Promise<void> => {
    sendReply(response, await this.receive(toDelivery(request)));
  };

  /** A handler for the Fetch API. It answers at any path. */
  readonly fetch = (request: Request): Promise<Response> => answerFetch(request, this.receive);

  /** For adapters that find handlers after construction. Call it before `start()`. */
  addHandler<K extends HandlerKey>(key: K, handler: Handler<K>): void {
    this.#handlers.add(key, handler);
  }

  /** Rejects if the store is misconfigured. If it is only unreachable, the receiver starts and recovers later. */
  start(): Promise<void> {
    if (!this.#starting) {
      const starting: Promise<void> = this.#start(this.#stopping, () => this.#starting === starting);
      this.#starting = starting;
      this.#stopping = undefined;
    }
    return this.#starting;
  }

  /** Waits up to `graceMs` for handlers, then aborts them and hands their events back. Intake closes last. */
  async stop(options: { graceMs?: number } = {}): Promise<void> {
    knownOptions('stop', options, ['graceMs']);
    const graceMs = numberOption('graceMs', options.graceMs ?? 20_000, 0, MAX_TIMER_MS);
    this.#starting = undefined;
    this.#stopping ??= this.#stop(graceMs);
    return this.#stopping;
  }

  /** Reconciles, processes and prunes what is due, then returns. */
  async drain(options: { timeoutMs?: number } = {}): Promise<DrainReport> {
    knownOptions('drain', options, ['timeoutMs']);
    const timeoutMs = numberOption('timeoutMs', options.timeoutMs ?? 25_000, 1, MAX_TIMER_MS);
    const endsAt = performance.now() + timeoutMs;
    const signal = AbortSignal.timeout(Math.ceil(timeoutMs));
    // A slow Sume gets half the time, so that events already stored are never starved.
    const halfTime = AbortSignal.timeout(Math.ceil(timeoutMs / 2));
    const sweep = await this.#reconciler?.sweep(halfTime);
    const isSweepCut = sweep !== undefined && halfTime.aborted;
    const { processed, timedOut } = await this.#worker.drain(Math.round(endsAt - performance.now()));
    const pruned = timedOut ? 0 : await this.#pruner.prune(signal);
    return { recovered: sweep?.recovered ?? 0, processed, pruned, timedOut: timedOut || isSweepCut };
  }

  /** Records a submitted job, so that its result is fetched if no webhook comes. Returns its key. */
  expectJob(submitted: unknown, options?: ExpectOptions): Promise<string> {
    return this.#expect('job', submitted, options);
  }

  /** The same for a run. It is the only way to hear of one that is canceled or skipped. */
  expectRun(submitted: unknown, options?: ExpectOptions): Promise<string> {
    return this.#expect('run', submitted, options);
  }

  /** Makes this process answer 503, until it is called with `false`. Handlers go on. */
  maintenance(options: { retryAfterSeconds?: number } | boolean = true): void {
    if (typeof options !== 'boolean') knownOptions('maintenance', options, ['retryAfterSeconds']);
    const given = typeof options === 'boolean' ? undefined : options.retryAfterSeconds;
    const retryAfterSeconds = given === undefined ? undefined : integerOption('retryAfterSeconds', given, 0);
    if (this.#intake.closed?.code === 'stopping') return;
    this.#intake.closed = options === false ? undefined : { code: 'maintenance', retryAfterSeconds };
  }

  health(): Promise<Health> {
    return checkHealth(this.#services.connection, this.#reconciler !== undefined);
  }

  async #start(stopping: Promise<void> | undefined, isCurrent: () => boolean): Promise<void> {
    const { connection, telemetry } = this.#services;
    if (stopping) {
      await stopping;
      if (!isCurrent()) return;
      connection.reopen();
      this.#intake.closed = undefined;
    }
    try {
      await withinDeadline(connection.use(async () => {}));
    } catch (error) {
      if (isMisconfiguration(error)) {
        if (isCurrent()) this.#starting = undefined;
        throw error;
      }
      this.#services.storeFailed(error);
    }
    if (!isCurrent()) return;
    telemetry.observe(() => this.inbox.backlog());
    if (!this.#settings.runsInBackground) return;
    this.#worker.start();
    this.#reconciler?.start();
    this.#pruner.loop.start();
  }

  async #stop(graceMs: number): Promise<void> {
    const { connection, telemetry } = this.#services;
    const loops = Promise.all([this.#reconciler?.stop(), this.#pruner.loop.stop()]);
    await Promise.all([this.#worker.stop(graceMs), within(STORE_DEADLINE_MS, loops)]);
    this.#intake.closed = { code: 'stopping' };
    await this.#intake.idle();
    telemetry.observe(undefined);
    await withinDeadline(connection.close()).catch((error) => this.#services.storeFailed(error));
  }

  async #expect(family: 'job' | 'run', submitted: unknown, options: ExpectOptions = {}): Promise<string> {
    knownOptions('expect', options, ['meta']);
    const { reconcile } = this.#settings;
    const dueInMs = reconcile?.firstPollMs ?? DEFAULT_FIRST_POLL_MS;
    const origins = reconcile?.api.origins ?? new Origins(undefined);
    const expectation = toExpectation(family, submitted, { meta: options.meta, origins, dueInMs });
    await this.#services.connection.use((session) => session.expect([expectation]));
    this.#reconciler?.wake(dueInMs);
    return expectation.key;
  }
}

export const createReceiver = <S extends Store>(options: ReceiverOptions<S>): Receiver =>
  new Receiver(options);
