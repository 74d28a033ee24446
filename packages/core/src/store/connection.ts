import { hasCode } from '../errors.js';
import { invalidOption } from '../support/check.js';
import { detached } from '../support/detached.js';
import type { OpenOptions, Store, StoreSession, Topic } from './contract.js';
import { answeredWithin } from './shared.js';

/** Leaves a second of the five within which a delivery is answered. */
export const STORE_DEADLINE_MS = 4_000;

export const withinDeadline = <T>(call: Promise<T>): Promise<T> => answeredWithin(STORE_DEADLINE_MS, call);

/** Whether waiting cannot cure the error. */
export const isMisconfiguration = (error: unknown): boolean =>
  hasCode(error, 'store_misconfigured', 'store_not_found', 'schema_too_new', 'durability_unsafe');

/** Opens a store on first use, and again after each failure to open it. */
export class Connection {
  readonly name: string;
  readonly label: string;
  readonly #store: Store;
  readonly #options: OpenOptions;
  #opening: Promise<StoreSession> | undefined;
  #session: StoreSession | undefined;
  #listener: ((topic: Topic) => void) | undefined;
  #closed = false;

  constructor(store: Store, name = 'default', options: Omit<OpenOptions, 'name'>) {
    if (typeof store?.open !== 'function') {
      throw invalidOption('store', "a store, such as sqliteStore('data/sume.db')", store);
    }
    if (typeof name !== 'string' || !/^[\w.-]{1,64}$/.test(name)) {
      throw invalidOption('name', '1 to 64 letters, digits, dots, dashes or underscores', name);
    }
    this.name = name;
    this.#store = store;
    this.label = store.label ?? 'a custom store';
    this.#options = { name, ...options };
  }

  async use<T>(call: (session: StoreSession) => Promise<T>): Promise<T> {
    if (!this.#closed) return call(this.#session ?? (await this.#open()));
    // A call after `close` still works, and leaves nothing open that would keep the process alive.
    const session = await this.#store.open(this.#options);
    try {
      return await call(session);
    } finally {
      await session.close();
    }
  }

  watch(listener: (topic: Topic) => void): void {
    if (!this.#listener) this.#session?.watch?.(listener);
    this.#listener = listener;
  }

  notify(topic: Topic): void {
    this.#session?.notify?.(topic);
  }

  reopen(): void {
    this.#closed = false;
  }

  async close(): Promise<void> {
    const opening = this.#opening;
    this.#closed = true;
    this.#opening = this.#session = this.#listener = undefined;
    const session = await opening?.catch(() => undefined);
    await session?.close();
  }

  #open(): Promise<StoreSession> {
    if (this.#opening) return this.#opening;
    // The store's connections outlive the request that happens to open them.
    const opening = detached(() => this.#store.open(this.#options));
    this.#opening = opening;
    opening.then(
      (session) => {
        if (this.#opening !== opening) return;
        this.#session = session;
        if (this.#listener) session.watch?.(this.#listener);
      },
      () => {
        if (this.#opening === opening) this.#opening = undefined;
      },
    );
    return opening;
  }
}
