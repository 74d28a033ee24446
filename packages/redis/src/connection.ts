import { answeredWithin, STORE_TIMEOUT_MS } from '@org/sume-core/store';
import { type Cluster, Command, Redis } from 'ioredis';
import { explain, isTimeout, replyCode, unreachable } from './errors.js';

export type Client = Redis | Cluster;

export const isCluster = (client: Client): client is Cluster => client.isCluster;

/** For a connection of the store's own: it fails a command at once while it is disconnected. */
export const FAIL_FAST = {
  lazyConnect: true,
  enableOfflineQueue: false,
  maxRetriesPerRequest: 0,
  connectTimeout: STORE_TIMEOUT_MS,
  socketTimeout: STORE_TIMEOUT_MS,
  disconnectTimeout: 200,
};

export const reconnectDelay = (attempt: number): number => Math.min(attempt * 100, 1_000);

/** A client that never gives up reconnecting. */
export const clientFor = (url: string): Redis =>
  new Redis(url, {
    ...FAIL_FAST,
    retryStrategy: reconnectDelay,
    // After a failover, the address may lead to the new primary.
    reconnectOnError: (error) => replyCode(error) === 'READONLY',
  });

export async function connect(client: Redis): Promise<Redis> {
  // The cause, such as a wrong password or database number, comes only as an event.
  let failure: unknown;
  client.on('error', (error) => {
    failure ??= error;
  });
  await answeredWithin(STORE_TIMEOUT_MS, client.connect()).catch((error) => {
    failure ??= error;
  });
  if (!failure) return client;
  client.disconnect();
  throw explain(failure);
}

/** Bounds the wait for `call`, and explains its failure. */
export async function ask<T>(client: Client, call: () => Promise<T>): Promise<T> {
  // A borrowed client would queue the command, and run it long after its caller gave up.
  if (client.status === 'reconnecting') throw unreachable();
  try {
    return await answeredWithin(STORE_TIMEOUT_MS, call());
  } catch (error) {
    throw isTimeout(error) && client.status !== 'ready' ? unreachable() : explain(error);
  }
}

/** The connection to the primary that has `key`, as far as the client knows. */
export function primaryOf(client: Client, key: string): Redis {
  if (!isCluster(client)) return client;
  const slot = new Command('get', [(client.options.keyPrefix ?? '') + key]).getSlot();
  const address = client.slots[slot ?? 0]?.[0];
  const node = client.nodes().find(({ options }) => `${options.host}:${options.port}` === address);
  if (!node) throw unreachable();
  return node;
}
