import { onDeadTask } from '../handlers/on-dead.js';
import type { OnDead } from '../handlers/types.js';
import { Monitor } from '../health/monitor.js';
import { toSettings } from '../options.js';
import { Services } from '../services.js';
import { Connection } from '../store/connection.js';
import type { Store } from '../store/contract.js';
import { MAX_TIMER_MS } from '../support/check.js';
import type { Logger } from '../support/log.js';
import { within } from '../support/timers.js';
import { Worker } from '../worker/worker.js';
import { Discovery } from './discovery.js';
import { PollTask, type ReconcileReport } from './poller.js';
import { type ReconcileOptions, reconcileSettings } from './settings.js';

export interface ReconcileOnceOptions {
  store: Store;
  name?: string | undefined;
  reconcile: ReconcileOptions;
  onDead?: OnDead<Store>;
  logger?: Logger;
  signal?: AbortSignal;
  /** `false`: refuse a store of an older format instead of migrating it. */
  upgrade?: boolean;
}

/** One sweep of an existing store, for tools that have no secret. What it recovers is left pending for a worker. */
export async function reconcileOnce(options: ReconcileOnceOptions): Promise<ReconcileReport> {
  const { store, name, logger, onDead, upgrade = true, signal = new AbortController().signal } = options;
  const defaults = toSettings({ secret: false, store, logger, onDead });
  const settings = reconcileSettings(options.reconcile);
  const connection = new Connection(store, name, { create: false, upgrade, background: false });
  const services = new Services(connection, logger);
  const monitor = new Monitor(services, settings.api);
  const policy = { ...defaults.retry, random: Math.random, callsOnDead: () => true };
  const polls = new PollTask(services, settings, policy);
  const calls = onDead ? [onDeadTask(services, { ...defaults.worker, policy }, onDead)] : [];
  const worker = new Worker(services, policy, [polls, ...calls]);
  const pollAll = () => within(MAX_TIMER_MS, worker.drain(MAX_TIMER_MS), signal);
  try {
    await pollAll();
    const discovery = settings.discover && new Discovery(services, settings, settings.discover);
    const sweepError = await discovery?.sweep(signal, true);
    if (discovery && !signal.aborted) await pollAll();
    await monitor.share();
    const { now, dueAt } = await connection.use((session) => session.summary());
    const waitSeconds = (dueAt.polls ?? Infinity) <= now ? Math.ceil(settings.api.reads.waitMs / 1000) : 0;
    const cutShort = `Sume's rate limit stopped the sweep early. Sweep again in ${waitSeconds} s.`;
    return {
      ...polls.totals,
      error: polls.totals.error ?? sweepError ?? (waitSeconds ? cutShort : undefined),
    };
  } finally {
    await worker.stop(0);
    services.notifications.flush();
    await connection.close();
  }
}
