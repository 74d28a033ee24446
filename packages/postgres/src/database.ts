import { setTimeout as sleep } from 'node:timers/promises';
import { answeredWithin, STORE_TIMEOUT_MS } from '@org/sume-core/store';
import pg from 'pg';
import { sqlState, withoutData } from './errors.js';
import { connectionString } from './url.js';

/** Enough for a transaction in each of the default ten handlers, and two commits. */
const WORKER_POOL = { max: 12, idleTimeoutMillis: 60_000 };
/** Serverless instances are many, and may be frozen with their connections open. */
const SMALL_POOL = { max: 3, idleTimeoutMillis: 1_000 };
/** A deadlock, or a server whose default isolation level is stricter than ours. */
const RETRYABLE = ['40001', '40P01'];
/** Whatever type parsers the app has set, values reach us as text. */
const AS_TEXT = { getTypeParser: () => (text: string) => text };

export const ignore = (): void => {};

export type TextRow = (string | null)[];

/** Returns the rows of all the statements in `text`. */
export function query(
  client: pg.ClientBase,
  text: string,
  values: unknown[] = [],
  timeoutMs = STORE_TIMEOUT_MS,
): Promise<TextRow[]> {
  const config = { text, values, rowMode: 'array', types: AS_TEXT, query_timeout: timeoutMs } as const;
  return new Promise((resolve, reject) =>
    client.query<TextRow>(config, (error, result) => {
      if (error) reject('severity' in error ? withoutData(error) : error);
      else resolve([result].flat().flatMap(({ rows }) => rows));
    }),
  );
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
            ...SMALL_POOL,
            connectionString: connectionString(source),
            connectionTimeoutMillis: STORE_TIMEOUT_MS,
            keepAlive: true,
            keepAliveInitialDelayMillis: 10_000,
            allowExitOnIdle: true,
            fallback_application_name: 'sume-webhooks',
          })
        : source;
    // With no listener, a restart of the server would end the process.
    this.pool.on('error', ignore);
  }

  growForWorker(): void {
    if (this.#isOurs) Object.assign(this.pool.options, WORKER_POOL);
  }

  /** Pass the client to `release` afterwards. */
  async connect(): Promise<pg.PoolClient> {
    // By callback: an error that arrives with the handshake would end the process before a promise could listen.
    const connecting = new Promise<pg.PoolClient>((resolve, reject) =>
      this.pool.connect((error, client) =>
        error || !client ? reject(error) : resolve(client.on('error', ignore)),
      ),
    );
    try {
      return await answeredWithin(STORE_TIMEOUT_MS, connecting);
    } catch (error) {
      connecting.then((late) => this.release(late, true), ignore);
      throw error;
    }
  }

  /** A connection that is not reusable is closed, which also rolls its transaction back. */
  release(client: pg.PoolClient, isReusable: boolean): void {
    if (isReusable) client.off('error', ignore);
    client.release(!isReusable);
  }

  /** One message, in a transaction of its own. A failure closes the connection, in case a failover caused it. */
  async run(text: string, values?: unknown[], timeoutMs?: number): Promise<TextRow[]> {
    for (let attempt = 1; ; attempt += 1) {
      const client = await this.connect();
      try {
        const rows = await query(client, text, values, timeoutMs);
        this.release(client, true);
        return rows;
      } catch (error) {
        const isRetryable = RETRYABLE.includes(sqlState(error));
        this.release(client, isRetryable);
        if (attempt === 12 || !isRetryable) throw error;
        await sleep(Math.random() * 10 * attempt);
      }
    }
  }

  async close(): Promise<void> {
    if (this.#isOurs) await this.pool.end();
    else this.pool.off('error', ignore);
  }
}
