// Redis replicates after it replies. `SENTINEL FAILOVER` promotes a replica without telling the old
// primary, which takes writes for about ten more seconds and then drops them. All that it sees is a
// replica leaving. So a write counts once every replica has it, and after a replica has left, only once a
// new connection, made a few seconds later, still leads to the same primary.
import { setTimeout as sleep } from 'node:timers/promises';
import { answeredWithin } from '@org/sume-core/store';
import type { Redis } from 'ioredis';
import { type Client, connect, FAIL_FAST, isCluster, primaryOf } from './connection.js';
import { isTimeout, RedisUnavailable, replyCode } from './errors.js';
import { runScript } from './scripts.js';
import { fromJson, listOf } from './wire.js';

/** Sentinels name the new primary about a second after they promote it. */
const ANNOUNCED_WITHIN_MS = 5_000;
/** They demote the old one after about ten. A client that does not ask them can only wait for that. */
const DEMOTED_WITHIN_MS = 30_000;
/** Sentinel does not promote a replica that has been silent for this long, so none is waited for. */
const SILENT_SECONDS = 5;
const WAIT_MS = 250;
/** Long enough for one check of a departure. */
const CONFIRM_MS = 7_000;
const IDLE_MS = 60_000;

interface Replication {
  /** The replication ID, which changes when a server is promoted or restarted. */
  history: string;
  /** How far each replica has come. */
  offsets: string[];
  /** How many times a replica has left this server. */
  departures: number;
  /** It is known to have stayed the primary after the last. Redis keeps this and the next, for every process. */
  isChecked: boolean;
  knownForMs: number;
}

const replaced = () =>
  new RedisUnavailable(
    'Redis is failing over, and this server may drop the write. Writes resume once the client reaches the new primary.',
  );

const unconfirmed = () =>
  new RedisUnavailable(
    'A replica of Redis has just left or is far behind, so a failover could lose the write. If this lasts, repair or remove that replica.',
  );

/** Confirms the writes of one primary, on a connection of its own, as WAIT blocks the one that it is sent on. */
export class Primary {
  readonly #client: Client;
  readonly #history: string;
  readonly #closing = new AbortController();
  readonly #idle = setTimeout(() => this.#disconnect(), IDLE_MS).unref();
  #connection: Redis | undefined;
  #running: Promise<unknown> = Promise.resolve();
  #next: Promise<void> | undefined;
  #replicas = 0;
  #checked: number | undefined;

  constructor(client: Client, history: string) {
    this.#client = client;
    this.#history = history;
  }

  /** Resolves once all that the server has written so far would survive a planned failover. */
  async confirm(base: string): Promise<void> {
    this.#idle.refresh();
    try {
      await answeredWithin(CONFIRM_MS, this.#nextRound(base));
    } catch (error) {
      if (isTimeout(error)) throw unconfirmed();
      throw ['MOVED', 'READONLY', 'UNBLOCKED'].includes(replyCode(error) ?? '') ? replaced() : error;
    }
  }

  close(): void {
    clearTimeout(this.#idle);
    this.#closing.abort();
    this.#disconnect();
  }

  /** Callers share the round that starts after the running one. */
  #nextRound(base: string): Promise<void> {
    if (this.#next) return this.#next;
    this.#next = this.#running.then(() => {
      this.#next = undefined;
      return this.#round(base);
    });
    this.#running = this.#next.catch(() => this.#disconnect());
    return this.#next;
  }

  async #round(base: string): Promise<void> {
    for (let target: number | undefined; ; ) {
      const connection = await this.#connect(base);
      const [offset, , found] = await Promise.all([
        runScript(connection, base, 'mark', {}),
        connection.wait(this.#replicas, WAIT_MS),
        this.#read(connection, base),
      ]);
      const needed = target ?? Number(offset);
      const offsets = listOf(found.offsets).map(Number);
      target = needed;
      this.#replicas = offsets.length;
      if (!found.isChecked) await this.#checkDepartures(base, found);
      else if (offsets.every((reached) => reached >= needed)) return;
    }
  }

  async #checkDepartures(base: string, { departures, knownForMs }: Replication): Promise<void> {
    if (this.#checked !== departures) {
      const since = performance.now() - Math.max(0, knownForMs);
      const until = (ms: number) =>
        sleep(Math.max(0, since + ms - performance.now()), undefined, { signal: this.#closing.signal });
      await until(ANNOUNCED_WITHIN_MS);
      if (await this.#isUnaskedSentinelWatching(base)) await until(DEMOTED_WITHIN_MS);
      this.#disconnect();
    }
    await this.#read(await this.#connect(base), base, departures);
    this.#checked = departures;
  }

  async #isUnaskedSentinelWatching(base: string): Promise<boolean> {
    if (isCluster(this.#client) || this.#client.options.sentinels) return false;
    const connection = await this.#connect(base);
    const reply = (await connection.pubsub('NUMSUB', '__sentinel__:hello').catch(() => [1])) as object;
    return Number(Object.values(reply).at(-1)) > 0;
  }

  async #read(connection: Redis, base: string, checked?: number): Promise<Replication> {
    const input = { silentSeconds: SILENT_SECONDS, history: this.#history, checked };
    const found = fromJson<Replication>(await runScript(connection, base, 'replication', input));
    if (found.history !== this.#history) throw replaced();
    return found;
  }

  /** A new connection asks the Sentinels again. It never reconnects by itself, so a round fails with it. */
  async #connect(base: string): Promise<Redis> {
    if (this.#connection?.status === 'ready') return this.#connection;
    this.#closing.signal.throwIfAborted();
    this.#connection = primaryOf(this.#client, base).duplicate({
      ...FAIL_FAST,
      keyPrefix: this.#client.options.keyPrefix ?? '',
      retryStrategy: null,
      sentinelRetryStrategy: () => null,
      reconnectOnError: null,
      enableAutoPipelining: false,
      failoverDetector: false,
      readOnly: false,
    });
    return connect(this.#connection);
  }

  #disconnect(): void {
    this.#connection?.disconnect();
    this.#connection = undefined;
  }
}
