import { STORE_TIMEOUT_MS } from '@org/sume-core/store';
import pg from 'pg';
import { query } from './database.js';
import { WAKE_CHANNEL } from './sql/helpers.js';

const RECONNECT_MS = 2_000;

/** What `pg` has and its types leave out. */
type Listener = pg.Client & { processID?: number; unref(): void };

/** Hears of pending events, on a connection of its own so that it takes none from the pool. */
export class Doorbell {
  readonly #config: pg.ClientConfig;
  readonly #name: string;
  #client: Listener | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor({ options }: pg.Pool, name: string) {
    // The pool hides the password from a spread.
    this.#config = { ...options, password: options.password, connectionTimeoutMillis: STORE_TIMEOUT_MS };
    this.#name = name;
  }

  async listen(wake: () => void): Promise<void> {
    const client = new pg.Client(this.#config) as Listener;
    const reconnect = () => {
      if (this.#client !== client) return;
      this.close();
      this.#timer = setTimeout(() => this.listen(wake), RECONNECT_MS).unref();
    };
    this.#client = client;
    client.on('error', reconnect).on('end', reconnect);
    client.on('notification', ({ payload }) => payload === this.#name && wake());
    try {
      const connecting = client.connect();
      client.unref();
      await connecting;
      const [[backend] = []] = await query(client, 'SELECT pg_backend_pid()');
      // A pooler makes up a process id. Through one, LISTEN would stay on a connection that others use.
      if (Number(backend) !== client.processID) return this.close();
      await query(client, `LISTEN ${WAKE_CHANNEL}`);
      wake();
    } catch {
      reconnect();
    }
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#client?.end().catch(() => {});
    this.#client = undefined;
  }
}
