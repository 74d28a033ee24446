import { hasCode, SumeError } from '../errors.js';
import type { Services } from '../services.js';
import { leaseLost } from '../store/shared.js';
import type { StepId, StepStatus } from '../store/writes.js';
import { sleep } from '../support/timers.js';
import type { Attempt } from '../worker/attempt.js';

const WRITE_RETRY_MS = 250;

/** A step's record, or nothing if there was none. */
export type Found = { result: string | null } | undefined;

/** One job's step records, as one attempt sees them. Each call throws once the attempt has lost its lease. */
export interface Records {
  read(name: string): Promise<Found>;
  write(name: string, result: string | null): Promise<Found>;
  /** Adds the record in the app's transaction, and then calls `run` for its result. */
  writeIn(tx: unknown, name: string, run: () => Promise<string | null>): Promise<Found>;
  transaction(name: string, fn: (client: never) => unknown): Promise<{ value: unknown } | 'exists'>;
}

/** A record marks a finished step or a finished handler. Its name starts with one of these. */
export const STEP_PREFIX = 'step:';
export const HANDLER_PREFIX = 'handler:';

const unsupported = (what: string, stores: string) =>
  new SumeError('transaction_invalid', `${what} needs the ${stores} store.`);

export const txUnsupported = (): SumeError => unsupported('The option `tx`', 'PostgreSQL');

function found(status: StepStatus): Found {
  if (status === 'lease_lost') throw leaseLost();
  return status === 'new' ? undefined : status;
}

export class StoredRecords implements Records {
  readonly #services: Services;
  readonly #attempt: Attempt;
  readonly #owner: string;

  constructor(services: Services, attempt: Attempt, owner: string) {
    this.#services = services;
    this.#attempt = attempt;
    this.#owner = owner;
  }

  async read(name: string): Promise<Found> {
    return found(await this.#services.batched.readStep.add(this.#id(name)));
  }

  /** Keeps trying through an outage: the work is done, and without its record it would be done again. */
  async write(name: string, result: string | null): Promise<Found> {
    for (; ; await sleep(WRITE_RETRY_MS)) {
      try {
        return found(await this.#services.batched.writeStep.add({ ...this.#id(name), result }));
      } catch (error) {
        if (hasCode(error, 'lease_lost', 'row_rejected')) throw error;
        this.#services.storeFailed(error);
      }
    }
  }

  writeIn(tx: unknown, name: string, run: () => Promise<string | null>): Promise<Found> {
    return this.#services.connection.use(async (session) => {
      if (!session.join) throw txUnsupported();
      return found(await session.join(tx).step(this.#id(name), run));
    });
  }

  transaction(name: string, fn: (client: never) => unknown): Promise<{ value: unknown } | 'exists'> {
    return this.#services.connection.use((session) => {
      if (!session.transaction) throw unsupported('`ctx.transaction`', 'SQLite or the PostgreSQL');
      const [id, { signal }] = [this.#id(name), this.#attempt];
      signal.throwIfAborted();
      return session.transaction(fn, id, signal);
    });
  }

  #id(name: string): StepId {
    const { key, token, phase } = this.#attempt;
    if (phase === 'ended') throw leaseLost();
    return { claim: { key, token }, owner: this.#owner, name };
  }
}
