import { Origins } from './api/origins.js';
import { Background, type DrainReport } from './background.js';
import { SumeError } from './errors.js';
import { HandlerTable } from './handlers/table.js';
import type { Handler, Meta, RegisteredStore, TxOf } from './handlers/types.js';
import type { Health } from './health/monitor.js';
import type { InboxEntry } from './inbox/entry.js';
import { Inbox } from './inbox/inbox.js';
import { Waiters } from './inbox/wait.js';
import { answerFetch } from './intake/fetch.js';
import { type Delivery, Intake } from './intake/intake.js';
import { type NodeRequest, type NodeResponse, sendReply, toDelivery } from './intake/node.js';
import type { Reply } from './intake/replies.js';
import { eventStorer, type StoreEvent } from './intake/store-event.js';
import { type ReceiverOptions, type Settings, toSettings } from './options.js';
import type { HandlerKey } from './protocol/event.js';
import { toExpectation } from './reconcile/expectation.js';
import { DEFAULT_FIRST_POLL_MS } from './reconcile/settings.js';
import { Services } from './services.js';
import { Connection, isMisconfiguration, withinDeadline } from './store/connection.js';
import type { Store } from './store/contract.js';
import { type MetaOption, type SubmitOptions, submitJob } from './submit/submit-job.js';
import { integerOption, knownOptions, MAX_TIMER_MS, numberOption } from './support/check.js';

export type { DrainReport };

/** Sume's parsed reply to a submission, and the `meta`. A promise that was not awaited does not compile. */
export type ExpectArguments<Reply> = [
  submitted: Reply & (Reply extends PromiseLike<unknown> ? never : unknown),
  ...(undefined extends Meta ? [options?: MetaOption] : [options: MetaOption]),
];

/** What an app calls. `Tx` is what its store takes as the `tx` option. */
export class Receiver<Tx = TxOf<RegisteredStore>> {
  readonly name: string;
  /** Where the framework adapters answer. */
  readonly path: string;
  /** False with `secret: false`. The adapters then mount no route. */
  readonly takesWebhooks: boolean;
  readonly inbox: Inbox;
  readonly #settings: Settings;
  readonly #services: Services;
  readonly #handlers = new HandlerTable();
  readonly #background: Background;
  readonly #intake: Intake;
  readonly #waiters: Waiters;
  #starting: Promise<void> | undefined;
  #stopping: Promise<void> | undefined;

  // biome-ignore lint/suspicious/noExplicitAny: handlers may be typed for any store
  constructor(options: ReceiverOptions<any>) {
    const settings = toSettings(options);
    const opening = { create: true, upgrade: true, background: settings.runsInBackground };
    const services = new Services(new Connection(options.store, options.name, opening), options.logger);
    this.#handlers.addAll(options.handlers ?? {});
    const background = new Background(services, settings, this.#handlers, options.onDead);
    this.name = services.connection.name;
    this.path = settings.path;
    this.takesWebhooks = settings.secrets.length > 0;
    this.inbox = new Inbox(services, background.monitor);
    this.#settings = settings;
    this.#services = services;
    this.#background = background;
    this.#waiters = new Waiters(services);
    const store = eventStorer(services, background.worker);
    // With no handlers here, a delivery is the only sign that a job has ended.
    const storeEvent: StoreEvent = (event, body, trace) => {
      if (event.family === 'job' && this.#handlers.types.length === 0) background.jobEnded();
      return store(event, body, trace);
    };
    this.#intake = new Intake(settings, services, storeEvent, background.monitor.refusals);
    background.monitor.closedFor = () => this.#intake.closed?.code;
  }

  /** Answers a delivery. It never rejects. */
  readonly receive = (delivery: Delivery): Promise<Reply> => {
    if (this.takesWebhooks) this.#startIfNever();
    return this.#intake.receive(delivery);
  };

  /** A handler for `node:http`. It answers at any path. */
  readonly node = async (request: NodeRequest, response: NodeResponse): Promise<void> => {
    sendReply(response, await this.receive(toDelivery(request)));
  };

  /** A handler for the Fetch API. It answers at any path. */
  readonly fetch = (request: Request): Promise<Response> => answerFetch(request, this.receive);

  /** For adapters that find handlers after construction. Several on one key each need a `name`. */
  addHandler<K extends HandlerKey>(key: K, handler: Handler<K>, name?: string): void {
    this.#handlers.add(key, handler, name);
    this.#background.worker.wake('events');
  }

  /**
   * Rejects if the store is misconfigured. If it is only unreachable, the receiver starts and recovers later.
   * The first delivery, `submitJob` or `waitFor` starts a receiver that was never started.
   */
  start(): Promise<void> {
    if (!this.#starting) {
      this.#waiters.isStopped = false;
      const starting: Promise<void> = this.#start(() => this.#starting === starting);
      this.#starting = starting;
    }
    return this.#starting;
  }

  /** Waits up to `graceMs` for handlers, then aborts them and hands their events back. Intake closes last. */
  async stop(options: { graceMs?: number } = {}): Promise<void> {
    knownOptions('stop', options, ['graceMs']);
    const graceMs = numberOption(
      'graceMs',
      options.graceMs ?? this.#settings.worker.graceMs,
      0,
      MAX_TIMER_MS,
    );
    this.#starting = undefined;
    this.#waiters.stop();
    this.#stopping ??= this.#stop(graceMs);
    return this.#stopping;
  }

  /** Handles, sends, reconciles and prunes what is due, then returns. */
  async drain(options: { timeoutMs?: number } = {}): Promise<DrainReport> {
    knownOptions('drain', options, ['timeoutMs']);
    return this.#background.drain(numberOption('timeoutMs', options.timeoutMs ?? 25_000, 1, MAX_TIMER_MS));
  }

  /** Stores a request for a job, which a worker then sends. It is paid for once. Returns its key. */
  async submitJob(endpoint: string, options: SubmitOptions<Tx>): Promise<string> {
    if (!this.#settings.reconcile) {
      const message = '`submitJob` needs the API key. Give the receiver `reconcile: { apiKey }`.';
      throw new SumeError('option_invalid', message);
    }
    this.#startIfNever();
    return submitJob(this.#services, endpoint, options, this.#settings.webhookUrl);
  }

  /** Records a job that the app submitted itself, so that its result is fetched if no webhook comes. Returns its key. */
  expectJob<Reply>(...[submitted, options]: ExpectArguments<Reply>): Promise<string> {
    return this.#expect('job', submitted, options);
  }

  /** The same for a run. It is the only way to hear of one that is canceled or skipped. */
  expectRun<Reply>(...[submitted, options]: ExpectArguments<Reply>): Promise<string> {
    return this.#expect('run', submitted, options);
  }

  /** Resolves once the work is done, dead, discarded or lost, or has stayed unhandled for 30 s, in any process. */
  async waitFor(key: string, options: { signal?: AbortSignal | undefined } = {}): Promise<InboxEntry> {
    knownOptions('waitFor', options, ['signal']);
    this.#startIfNever();
    return this.#waiters.waitFor(key, options.signal);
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
    return this.inbox.health();
  }

  #startIfNever(): void {
    if (!this.#starting && !this.#stopping) this.start().catch(this.#services.storeFailed);
  }

  async #start(isCurrent: () => boolean): Promise<void> {
    const { connection, telemetry, log, storeFailed } = this.#services;
    if (this.#stopping) {
      await this.#stopping;
      if (!isCurrent()) return;
      this.#stopping = this.#intake.closed = undefined;
      connection.reopen();
    }
    try {
      await withinDeadline(connection.use(async () => {}));
    } catch (error) {
      if (isMisconfiguration(error)) {
        if (isCurrent()) this.#starting = undefined;
        throw error;
      }
      storeFailed(error);
    }
    if (!isCurrent()) return;
    telemetry.observe({
      backlog: () => this.inbox.backlog(),
      problems: () => this.#background.monitor.gauge,
    });
    if (this.#handlers.types.length > 0)
      log.write('info', 'handlers', 'Each type of event goes to these handlers.', {
        handlers: this.#handlers.describe(),
      });
    if (this.#settings.runsInBackground) this.#background.start();
  }

  async #stop(graceMs: number): Promise<void> {
    const { connection, telemetry, notifications, storeFailed } = this.#services;
    await this.#background.stop(graceMs);
    this.#intake.closed = { code: 'stopping' };
    await Promise.all([this.#intake.idle(), this.#background.monitor.stop()]);
    telemetry.observe(undefined);
    notifications.flush();
    await withinDeadline(connection.close()).catch(storeFailed);
  }

  async #expect(
    family: 'job' | 'run',
    submitted: unknown,
    options: { meta?: unknown } = {},
  ): Promise<string> {
    knownOptions('expect', options, ['meta']);
    const { reconcile } = this.#settings;
    const dueInMs = reconcile?.firstPollMs ?? DEFAULT_FIRST_POLL_MS;
    const origins = reconcile?.api.origins ?? new Origins(undefined);
    const expectation = toExpectation(family, submitted, { meta: options.meta, origins, dueInMs });
    await this.#services.batched.expect.add(expectation);
    // Its event may have come first, and be waiting for this.
    this.#services.notifications.emit('work');
    return expectation.key;
  }
}

export const createReceiver = <S extends Store>(options: ReceiverOptions<S>): Receiver<TxOf<S>> =>
  new Receiver(options);
