import { EventsTask } from './handlers/events.js';
import { onDeadTask } from './handlers/on-dead.js';
import type { HandlerTable } from './handlers/table.js';
import type { OnDead } from './handlers/types.js';
import { Monitor } from './health/monitor.js';
import { Pruner } from './inbox/pruner.js';
import type { Settings } from './options.js';
import { Discovery } from './reconcile/discovery.js';
import { PollTask } from './reconcile/poller.js';
import type { Services } from './services.js';
import { STORE_DEADLINE_MS } from './store/connection.js';
import type { Store } from './store/contract.js';
import type { Claim } from './store/rows.js';
import { Hold } from './submit/hold.js';
import { SubmitTask } from './submit/sender.js';
import type { Loop } from './support/loop.js';
import { within } from './support/timers.js';
import { Worker } from './worker/worker.js';

export interface DrainReport {
  /** Events fetched from Sume because no webhook came. */
  recovered: number;
  /** Handler attempts that ended, in success or failure. */
  processed: number;
  pruned: number;
  /** Time ran out, and work may be left. */
  timedOut: boolean;
}

/** The receiver's worker, discovery, pruning and health checks. They run in the background, or once in `drain`. */
export class Background {
  readonly worker: Worker;
  readonly monitor: Monitor;
  readonly #hold: Hold;
  readonly #events: EventsTask;
  readonly #submissions: SubmitTask | undefined;
  readonly #polls: PollTask | undefined;
  readonly #discovery: Discovery | undefined;
  readonly #pruner: Pruner;
  readonly #loops: Loop[];
  /** One for each `drain` that is running. `stop` aborts them. */
  readonly #drains = new Set<AbortController>();

  constructor(
    services: Services,
    settings: Settings,
    table: HandlerTable,
    onDead: OnDead<Store> | undefined,
  ) {
    const { reconcile, retry, clock } = settings;
    // A submission or an expectation has no type. If this process has no handler for its family, another
    // process handles it and may have an `onDead`.
    const callsOnDead = ({ key, type }: Claim) => {
      const family = key.startsWith('run:') ? 'run.' : 'job.';
      return onDead !== undefined || (type === null && !table.types.some((each) => each.startsWith(family)));
    };
    const policy = { ...retry, random: clock.random, callsOnDead };
    const handling = { ...settings.worker, policy };
    this.monitor = new Monitor(services, reconcile?.api);
    this.#hold = new Hold(services, reconcile?.client);
    this.#events = new EventsTask(services, handling, table, this.#hold, () => this.jobEnded());
    this.#submissions = reconcile && new SubmitTask(services, reconcile, policy, handling.leaseMs);
    this.#polls = reconcile && new PollTask(services, reconcile, policy);
    this.#discovery = reconcile?.discover && new Discovery(services, reconcile, reconcile.discover);
    this.#pruner = new Pruner(services, settings.retentionMs);
    const tasks = [
      this.#events,
      onDead && onDeadTask(services, handling, onDead),
      this.#submissions,
      this.#polls,
    ];
    this.worker = new Worker(
      services,
      policy,
      tasks.filter((task) => task !== undefined),
    );
    this.#loops = [this.#pruner, this.monitor, this.#discovery].flatMap((part) => part?.loop ?? []);
  }

  /** A job has ended, so Sume may now accept another submission. */
  jobEnded(): void {
    if (this.#submissions?.jobEnded()) this.worker.wake('submissions');
  }

  start(): void {
    this.worker.start();
    for (const loop of this.#loops) loop.start();
  }

  async stop(graceMs: number): Promise<void> {
    for (const drain of this.#drains) drain.abort();
    const loops = Promise.all(this.#loops.map((loop) => loop.stop()));
    await Promise.all([this.worker.stop(graceMs), within(STORE_DEADLINE_MS, loops)]);
  }

  drain(timeoutMs: number): Promise<DrainReport> {
    const drain = new AbortController();
    this.#drains.add(drain);
    return this.#drain(timeoutMs, drain.signal).finally(() => this.#drains.delete(drain));
  }

  async #drain(timeoutMs: number, stopped: AbortSignal): Promise<DrainReport> {
    const endsAt = performance.now() + timeoutMs;
    const signal = AbortSignal.timeout(Math.ceil(timeoutMs));
    const counts = () => [this.#polls?.totals.recovered ?? 0, this.#events.processed] as const;
    const [recoveredBefore, processedBefore] = counts();
    const work = () => this.worker.drain(Math.round(endsAt - performance.now()), () => this.#hold.waitMs);
    // Stored events start at once. Discovery runs beside them, and leaves half of the time for what it finds.
    const halfTime = AbortSignal.timeout(Math.ceil(timeoutMs / 2));
    const sweep = this.#discovery?.sweep(AbortSignal.any([halfTime, stopped])).then(() => halfTime.aborted);
    const [isDone, isSweepCut] = await Promise.all([work(), sweep]);
    const isAllDone = isDone && !stopped.aborted && (!sweep || (await work()));
    const pruned = isAllDone ? await this.#pruner.prune(signal) : 0;
    if (isAllDone) await this.monitor.shareIfDue();
    const [recovered, processed] = counts();
    return {
      recovered: recovered - recoveredBefore,
      processed: processed - processedBefore,
      pruned,
      timedOut: !isAllDone || isSweepCut === true,
    };
  }
}
