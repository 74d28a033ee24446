import { SumeError } from '@org/sume-core';
import type pg from 'pg';
import { ignore } from './database.js';

const HEARTBEAT_MS = 1_000;

/** What `pg` has and its types leave out. Its native client has no `connection`. */
type Client = pg.PoolClient & { readyForQuery?: boolean; connection?: pg.Connection };

/**
 * The client as a `ctx.transaction` function gets it. It refuses queries once the transaction was rolled
 * back or the function has ended: such a write would commit with no record, and a retry would repeat it.
 */
export class LentClient {
  readonly client: pg.PoolClient;
  /** How the function ended the transaction, if it did. */
  ending: 'committed' | 'rolled back' | undefined;
  readonly #real: Client;
  readonly #heartbeat: NodeJS.Timeout | undefined;
  #isTakenBack = false;
  #hasCommitted = false;

  /** `isLimited`: the server ends the transaction if the client is silent, so a live process must not be. */
  constructor(real: Client, isLimited: boolean) {
    this.#real = real;
    this.client = Object.assign(Object.create(real), { query: this.#query, release: ignore });
    real.connection?.on('commandComplete', this.#onCommand).prependListener('readyForQuery', this.#onReady);
    if (isLimited) this.#heartbeat = setInterval(this.#beat, HEARTBEAT_MS).unref();
  }

  takeBack(): void {
    this.#isTakenBack = true;
    clearInterval(this.#heartbeat);
    this.#real.connection?.off('commandComplete', this.#onCommand).off('readyForQuery', this.#onReady);
  }

  readonly #query = (...args: unknown[]): unknown => {
    if (!this.#isTakenBack && this.ending !== 'rolled back')
      return Reflect.apply(this.#real.query, this.#real, args);
    const error = new SumeError(
      'transaction_invalid',
      'The client of `ctx.transaction` was used after its transaction had ended. Await every query inside the function, and do not roll back in it.',
    );
    const callback = args.at(-1);
    return typeof callback === 'function' ? process.nextTick(callback, error) : Promise.reject(error);
  };

  readonly #beat = (): void => {
    if (this.#real.readyForQuery !== false) this.#real.query(';').catch(ignore);
  };

  readonly #onCommand = ({ text }: { text: string }): void => {
    this.#hasCommitted ||= text === 'COMMIT';
  };

  readonly #onReady = ({ status }: { status: string }): void => {
    if (status === 'I') this.ending ??= this.#hasCommitted ? 'committed' : 'rolled back';
  };
}
