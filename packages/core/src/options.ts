import { SumeError } from './errors.js';
import type { Handlers, OnDead, RegisteredStore } from './handlers/types.js';
import { normalizePath } from './intake/path.js';
import { DEFAULT_TOLERANCE_SECONDS, type Secret, usableSecrets } from './protocol/signature.js';
import { findUrlProblem, isLoopback } from './protocol/webhook-url.js';
import { type ReconcileOptions, type ReconcileSettings, reconcileSettings } from './reconcile/settings.js';
import type { Store } from './store/contract.js';
import {
  functionOption,
  integerOption,
  invalidOption,
  isRecord,
  knownOptions,
  MAX_TIMER_MS,
  numberOption,
} from './support/check.js';
import type { Logger } from './support/log.js';

export interface WorkerOptions {
  /** How many handlers run at once in this process. 10 by default. */
  concurrency?: number;
  /** How long a crashed process keeps its events. 30 s by default. */
  leaseMs?: number;
  /** When `ctx.signal` aborts a handler. 10 minutes by default. */
  timeoutMs?: number;
  /** How long `stop()` waits for handlers. 20 s by default. */
  graceMs?: number;
}

export interface RetryOptions {
  /** 15 by default. */
  attempts?: number;
  /** The first wait, which then doubles. 5 s by default. */
  baseMs?: number;
  /** The longest wait. One hour by default. */
  capMs?: number;
}

/** For tests: the time that signatures are checked against, and the source of jitter. */
export interface Clock {
  now(): number;
  random(): number;
}

export interface ReceiverOptions<S extends Store = RegisteredStore> {
  /** The signing secret, or `[current, previous]` during a rotation. `false`: this process takes no webhooks. */
  secret: Secret | false;
  store: S;
  /** The public URL that `submitJob` gives Sume. Without it, submitted jobs are polled. */
  webhookUrl?: string | undefined;
  handlers?: Handlers<NoInfer<S>> | undefined;
  /** Keeps this receiver's events apart from others in the same database. */
  name?: string | undefined;
  /** Where the framework adapters answer. `/webhooks/sume` by default. */
  path?: string | undefined;
  toleranceSeconds?: number | undefined;
  maxBodyBytes?: number | undefined;
  /** `false`: nothing runs in the background, and the app calls `drain()`. */
  worker?: WorkerOptions | false | undefined;
  retry?: RetryOptions | undefined;
  /** How long the bodies of done and discarded events are kept. 30 days by default. */
  retentionMs?: number | undefined;
  reconcile?: ReconcileOptions | false | undefined;
  onDead?: OnDead<NoInfer<S>> | undefined;
  logger?: Logger | undefined;
  clock?: Partial<Clock> | undefined;
}

export interface Settings {
  /** Empty with `secret: false`. */
  secrets: string[];
  webhookUrl: string | undefined;
  path: string;
  toleranceSeconds: number;
  maxBodyBytes: number;
  runsInBackground: boolean;
  worker: Required<WorkerOptions>;
  retry: Required<RetryOptions>;
  retentionMs: number;
  reconcile: ReconcileSettings | undefined;
  clock: Clock;
}

const KNOWN = Object.keys({
  secret: 0,
  store: 0,
  webhookUrl: 0,
  handlers: 0,
  name: 0,
  path: 0,
  toleranceSeconds: 0,
  maxBodyBytes: 0,
  worker: 0,
  retry: 0,
  retentionMs: 0,
  reconcile: 0,
  onDead: 0,
  logger: 0,
  clock: 0,
} satisfies Record<keyof ReceiverOptions, 0>);

const MIB = 1024 * 1024;

function workerSettings(options: WorkerOptions): Settings['worker'] {
  knownOptions('worker', options, ['concurrency', 'leaseMs', 'timeoutMs', 'graceMs']);
  const { concurrency = 10, leaseMs = 30_000, timeoutMs = 600_000, graceMs = 20_000 } = options;
  return {
    concurrency: integerOption('worker.concurrency', concurrency, 1),
    leaseMs: integerOption('worker.leaseMs', leaseMs, 50, MAX_TIMER_MS),
    timeoutMs: integerOption('worker.timeoutMs', timeoutMs, 1, MAX_TIMER_MS),
    graceMs: numberOption('worker.graceMs', graceMs, 0, MAX_TIMER_MS),
  };
}

function retrySettings(options: RetryOptions): Settings['retry'] {
  knownOptions('retry', options, ['attempts', 'baseMs', 'capMs']);
  const { attempts = 15, baseMs = 5_000, capMs = 3_600_000 } = options;
  return {
    attempts: integerOption('retry.attempts', attempts, 1, 1_000_000),
    baseMs: numberOption('retry.baseMs', baseMs, 0),
    capMs: numberOption('retry.capMs', capMs, 0),
  };
}

function clockSettings(clock: Partial<Clock>): Clock {
  if (!isRecord(clock as unknown)) throw invalidOption('clock', 'an object', clock);
  for (const part of ['now', 'random'] as const)
    if (part in clock) functionOption(`clock.${part}`, clock[part]);
  return {
    now: clock.now?.bind(clock) ?? (() => Date.now()),
    random: clock.random?.bind(clock) ?? Math.random,
  };
}

function webhookUrlOption(given: unknown, reconcile: ReconcileSettings | undefined): string | undefined {
  if (given !== undefined && typeof given !== 'string')
    throw invalidOption('webhookUrl', 'a URL as text', given);
  // An empty variable in an env file means "not set".
  const url = given?.trim() || undefined;
  const problem = url && findUrlProblem(url, isLoopback(reconcile?.api.origins.base ?? ''));
  if (!problem) return url;
  const message = `Sume would refuse this \`webhookUrl\`. ${problem} Without one, submitted jobs are polled.`;
  throw new SumeError('option_invalid', message);
}

/** Applies the defaults. A bad option throws and names itself; it is never replaced by its default. */
export function toSettings(options: ReceiverOptions<Store>): Settings {
  knownOptions('options', options, KNOWN);
  const {
    toleranceSeconds = DEFAULT_TOLERANCE_SECONDS,
    maxBodyBytes = 4 * MIB,
    retentionMs = 30 * 24 * 3_600_000,
    handlers = {},
    worker = {},
    retry = {},
    reconcile = false,
    clock = {},
    onDead,
    logger,
  } = options;
  if (!isRecord(handlers)) throw invalidOption('handlers', 'an object', handlers);
  if (onDead !== undefined) functionOption('onDead', onDead);
  if (logger !== undefined) {
    for (const level of ['info', 'warn', 'error'] as const)
      functionOption(`logger.${level}`, logger?.[level]);
  }
  const secrets = options.secret === false ? [] : usableSecrets(options.secret);
  const reconciling = reconcile === false ? undefined : reconcileSettings(reconcile);
  return {
    secrets,
    webhookUrl: webhookUrlOption(options.webhookUrl, reconciling),
    path: normalizePath(options.path),
    toleranceSeconds: numberOption('toleranceSeconds', toleranceSeconds, 1, 86_400),
    maxBodyBytes: integerOption('maxBodyBytes', maxBodyBytes, 1, 256 * MIB),
    runsInBackground: worker !== false,
    worker: workerSettings(worker === false ? {} : worker),
    retry: retrySettings(retry),
    retentionMs: integerOption('retentionMs', retentionMs, 0),
    reconcile: reconciling,
    clock: clockSettings(clock),
  };
}
