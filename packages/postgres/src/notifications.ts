import { randomUUID } from 'node:crypto';
import { answeredWithin, STORE_TIMEOUT_MS, type Topic } from '@org/sume-core/store';
import pg from 'pg';
import { type Database, ignore, query } from './database.js';
import type { Inbox } from './inbox.js';
import { CHANNEL } from './sql/helpers.js';

const RECONNECT_MS = 2_000;
const LAST_SEND_MS = 1_000;
const POOLER_TEST_ROUNDS = 8;
const BACKEND = 'SELECT pg_backend_pid()';

/** What `pg` has and its types leave out. */
type Client = pg.Client & { processID?: number; unref(): void };

/** Called with null when notifications may have been missed. */
type Subscriber = (payload: string | null) => void;

/** One store's LISTEN connection. It is not from the pool, and is open while any session watches. */
export class Listener {
  readonly #database: Database;
  readonly #subscribers = new Set<Subscriber>();
  #client: Client | undefined;
  #timer: NodeJS.Timeout | undefined;
  #isListening = false;

  constructor(database: Database) {
    this.#database = database;
  }

  add(subscriber: Subscriber): void {
    this.#subscribers.add(subscriber);
    if (this.#subscribers.size === 1) void this.#listen();
    else if (this.#isListening) subscriber(null);
  }

  delete(subscriber: Subscriber): void {
    this.#subscribers.delete(subscriber);
    if (this.#subscribers.size === 0) this.#disconnect();
  }

  async #listen(): Promise<void> {
    let client: Client | undefined;
    const reconnect = () => {
      if (this.#client !== client) return;
      this.#disconnect();
      this.#timer = setTimeout(() => this.#listen(), RECONNECT_MS).unref();
    };
    try {
      const { options } = this.#database.pool;
      // The pool hides the password from a spread.
      const config = { ...options, password: options.password, connectionTimeoutMillis: STORE_TIMEOUT_MS };
      client = new pg.Client(config) as Client;
      this.#client = client;
      client.on('error', reconnect).on('end', reconnect);
      client.on('notification', ({ payload = '' }) => this.#tell(payload));
      const connecting = client.connect();
      client.unref();
      await connecting;
      const isOwn = await this.#hasOwnBackend(client);
      if (this.#client !== client) return;
      if (!isOwn) return this.#disconnect();
      await query(client, `LISTEN ${CHANNEL}`);
      this.#isListening = true;
      this.#tell(null);
    } catch {
      reconnect();
    }
  }

  /**
   * Through a pooler in transaction mode, LISTEN would hear nothing and stay on a backend that others use.
   * Such a pooler soon gives this client another backend, or gives this backend to another client.
   */
  async #hasOwnBackend(client: Client): Promise<boolean> {
    const backendOf = async () => (await query(client, BACKEND))[0]?.[0];
    const backend = await backendOf();
    // Only a pooler makes up a process id.
    if (Number(backend) === client.processID) return true;
    for (let round = 0; round < POOLER_TEST_ROUNDS; round += 1) {
      if ((await backendOf()) !== backend) return false;
      if ((await this.#database.run(BACKEND))[0]?.[0] === backend) return false;
      if ((await backendOf()) !== backend) return false;
    }
    return true;
  }

  #tell(payload: string | null): void {
    for (const subscriber of this.#subscribers) subscriber(payload);
  }

  #disconnect(): void {
    clearTimeout(this.#timer);
    this.#client?.end().catch(ignore);
    this.#client = undefined;
    this.#isListening = false;
  }
}

const TOPICS: Topic[] = ['work', 'ended'];

/** A notification's text. The sender's id follows it, unless the sender should hear it too. */
export const payloadOf = ({ schema, name }: Inbox, topic: Topic): string =>
  JSON.stringify([schema, name, topic]);

/** One session's `notify` and `watch`. */
export class Notifications {
  readonly #inbox: Inbox;
  readonly #listener: Listener;
  readonly #id = randomUUID();
  readonly #unsent = new Set<Topic>();
  #sending: Promise<void> | undefined;
  #subscriber: Subscriber = ignore;

  constructor(inbox: Inbox, listener: Listener) {
    this.#inbox = inbox;
    this.#listener = listener;
  }

  notify(topic: Topic): void {
    this.#unsent.add(topic);
    this.#sending ??= this.#send();
  }

  watch(hear: (topic: Topic) => void): void {
    const payloads = TOPICS.map((topic) => ({ topic, start: payloadOf(this.#inbox, topic) }));
    this.#subscriber = (payload) => {
      if (payload?.endsWith(this.#id)) return;
      for (const { topic, start } of payloads) if (payload?.startsWith(start) ?? true) hear(topic);
    };
    this.#listener.add(this.#subscriber);
  }

  /** A tool that moves an event and exits still wakes the workers. */
  async close(): Promise<void> {
    this.#listener.delete(this.#subscriber);
    if (this.#sending) await answeredWithin(LAST_SEND_MS, this.#sending).catch(ignore);
  }

  /** One call at a time, so that a slow server does not fill the pool with them. */
  async #send(): Promise<void> {
    try {
      while (this.#unsent.size > 0) {
        const payloads = [...this.#unsent].map((topic) => payloadOf(this.#inbox, topic) + this.#id);
        this.#unsent.clear();
        await this.#inbox.database.run(`SELECT pg_notify('${CHANNEL}', unnest($1::text[]))`, [payloads]);
      }
    } catch {
      // Polling finds the work.
    }
    this.#sending = undefined;
  }
}
