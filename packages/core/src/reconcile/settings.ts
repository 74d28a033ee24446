import { Api } from '../api/api.js';
import { SumeClient } from '../api/client.js';
import type { Job } from '../protocol/envelope.js';
import {
  functionOption,
  integerOption,
  invalidOption,
  knownOptions,
  MAX_TIMER_MS,
  timeOption,
} from '../support/check.js';

export const DEFAULT_FIRST_POLL_MS = 60_000;

export interface DiscoverOptions {
  /** Work created before this is never taken. By default, when the inbox was made. */
  since?: Date | string | number | undefined;
  /** Whether to take work that is older than the inbox, which another store may have handled already. */
  backfill?: boolean | undefined;
  /** Whether a job is this app's. Sume lists the whole workspace. */
  match: (job: Job) => boolean | Promise<boolean>;
  /** Lists the submit replies of the app's runs created since `since`, as Sume's route for that is unknown. */
  runs?: (query: {
    since: Date;
    signal: AbortSignal;
  }) => Iterable<object> | AsyncIterable<object> | Promise<Iterable<object>>;
}

export interface ReconcileOptions {
  apiKey: string | undefined;
  baseUrl?: string | undefined;
  /** How long to wait for the webhook before polling. One minute by default. */
  firstPollMs?: number;
  /** How long to poll before an expectation is lost. One day by default. */
  giveUpMs?: number;
  discover?: DiscoverOptions | undefined;
}

export type DiscoverSettings = DiscoverOptions & { since: number | undefined };

export interface ReconcileSettings {
  api: Api;
  client: SumeClient;
  firstPollMs: number;
  giveUpMs: number;
  discover: DiscoverSettings | undefined;
}

function discoverSettings(options: DiscoverOptions): DiscoverSettings {
  knownOptions('reconcile.discover', options, ['since', 'backfill', 'match', 'runs']);
  functionOption('reconcile.discover.match', options.match);
  if (options.runs !== undefined) functionOption('reconcile.discover.runs', options.runs);
  const { since, backfill } = options;
  if (backfill !== undefined && typeof backfill !== 'boolean')
    throw invalidOption('reconcile.discover.backfill', 'true or false', backfill);
  return {
    ...options,
    since: since === undefined ? undefined : timeOption('reconcile.discover.since', since),
  };
}

export function reconcileSettings(options: ReconcileOptions): ReconcileSettings {
  knownOptions('reconcile', options, ['apiKey', 'baseUrl', 'firstPollMs', 'giveUpMs', 'discover']);
  const {
    apiKey,
    baseUrl,
    firstPollMs = DEFAULT_FIRST_POLL_MS,
    giveUpMs = 24 * 3_600_000,
    discover,
  } = options;
  const api = new Api({ apiKey, baseUrl });
  return {
    api,
    client: new SumeClient(api),
    firstPollMs: integerOption('reconcile.firstPollMs', firstPollMs, 0, MAX_TIMER_MS),
    giveUpMs: integerOption('reconcile.giveUpMs', giveUpMs, 1),
    discover: discover === undefined ? undefined : discoverSettings(discover),
  };
}
