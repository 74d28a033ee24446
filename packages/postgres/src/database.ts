import { setTimeout as sleep } from 'node:timers/promises';
import { answeredWithin, STORE_TIMEOUT_MS } from '@org/sume-core/store';
import pg from 'pg';

/** Enough for a transaction in each of the default ten handlers, and two commits. */
const OWN_POOL_SIZE = 12;
/** A deadlock, or a server whose default isolation level is stricter than ours. */
const RETRYABLE = ['40001', '40P01'];
/** Whatever type parsers the app has set, values reach us as text. */
const AS_TEXT = { getTypeParser: () => (text: string) => text };

export const sqlState = (error: unknown): string => String((error as { code?: unknown } | null)?.code);

const ignore = () => {};

export type TextRow = (string | null)[];

export async function query(client: pg.ClientBase, text: string, values: unknown[] = []): Promise<TextRow[]> {
  const config = { text, values, rowMode: 'array', types: AS_TEXT, query_timeout: STORE_TIMEOUT_MS } as const;
  return (await client.query<TextRow>(config)).rows;
}

/** The pool, ours or the app's. */
export class Database {
  readonly pool: pg.Pool;
  readonly #isOurs: boolean;

  constructor(source: string | pg.Pool) {
    this.#isOurs = typeof source === 'string';
    this.pool =
      typeof source === 'string'
        ? new pg.Pool({
            connectionString: source,
            max: OWN_POOL_SIZE,
            connectionTimeoutMillis: STORE_TIMEOUT_MS,
            idleTimeoutMillis: 60_000,
            keepAlive: true,
            keepAliveInitialDelayMillis: 10_000,
            allowExitOnIdle: true,
            fallback_application_name: 'sume-webhooks',
          })
        : source;
    // With no listener, a restart of the server would end the process.
    this.pool.on('error', ignore);
  }

  /** A connection on which anything failed is closed, which also rolls its transaction back. */
  async withClient<T>(work: (client: pg.PoolClient) => Promise<T>): Promise<T> {
    const connecting = this.#connect();
    const client = await answeredWithin(STORE_TIMEOUT_MS, connecting).catch((error) => {
      connecting.then((late) => late.off('error', ignore).release(), ignore);
      throw error;
    });
    try {
      const result = await work(client);
      client.off('error', ignore).release();
      return result;
    } catch (error) {
      client.release(true);
      throw error;
    }
  }

  /** One statement, in a transaction of its own. */
  async run(text: string, values?: unknown[]): Promise<TextRow[]> {
    for (let attempt = 1; ; attempt += 1) {
      try {
        return await this.withClient((client) => query(client, text, values));
      } catch (error) {
        if (attempt === 8 || !RETRYABLE.includes(sqlState(error))) throw error;
        await sleep(Math.random() * 10 * attempt);
      }
    }
  }

  async close(): Promise<void> {
    if (this.#isOurs) await this.pool.end();
    else this.pool.off('error', ignore);
  }

  /** By callback: an error that arrives with the handshake would end the process before a promise could listen. */
  #connect(): Promise<pg.PoolClient> {
    return new Promise((resolve, reject) =>
      this.pool.connect((error, client) =>
        error || !client ? reject(error) : resolve(client.on('error', ignore)),
      ),
    );
  }
}
