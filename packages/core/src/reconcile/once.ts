import { type OnDead, Services } from '../services.js';
import { Connection } from '../store/connection.js';
import type { Store } from '../store/contract.js';
import type { Logger } from '../support/log.js';
import { type ReconcileReport, Reconciler } from './reconciler.js';
import { type ReconcileOptions, reconcileSettings } from './settings.js';

export interface ReconcileOnceOptions {
  store: Store;
  name?: string | undefined;
  reconcile: ReconcileOptions;
  onDead?: OnDead;
  logger?: Logger;
  signal?: AbortSignal;
}

/** One sweep of an existing store, for tools that have no secret. What it recovers is left pending for a worker. */
export async function reconcileOnce(options: ReconcileOnceOptions): Promise<ReconcileReport> {
  const connection = new Connection(options.store, options.name, false);
  const services = new Services(connection, options.logger, options.onDead);
  const reconciler = new Reconciler(reconcileSettings(options.reconcile), services);
  try {
    return await reconciler.sweep(options.signal ?? new AbortController().signal);
  } finally {
    await connection.close();
  }
}
