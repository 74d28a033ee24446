import { answeredWithin, STORE_TIMEOUT_MS } from '@org/sume-core/store';
import { type Cluster, Redis } from 'ioredis';

export type Client = Redis | Cluster;

export const isCluster = (client: Client): client is Cluster => client.isCluster;

/** The first word of an error that Redis itself sent, such as NOAUTH. */
export const replyCode = (error: unknown): string | undefined =>
  error instanceof Error && error.name === 'ReplyError' ? error.message.split(' ', 1)[0] : undefined;

/** A client that fails a command at once while it is disconnected, and never gives up reconnecting. */
export async function connect(url: string): Promise<Redis> {
  const client = new Redis(url, {
    lazyConnect: true,
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    connectTimeout: STORE_TIMEOUT_MS,
    socketTimeout: STORE_TIMEOUT_MS,
    disconnectTimeout: 200,
    retryStrategy: (attempt) => Math.min(attempt * 100, 1_000),
    // After a failover, the address may lead to the new primary.
    reconnectOnError: (error) => replyCode(error) === 'READONLY',
  });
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
  throw failure;
}
