import { postgresStore } from '@org/sume-postgres';
import { redisStore } from '@org/sume-redis';
import { sqliteStore } from '@org/sume-sqlite';
import { Cluster, Redis } from 'ioredis';

/** Takes a URL, `{ cluster: url }` or the options of a Sentinel client. A session closes the client that was made for it. */
function redis(location, options) {
  if (typeof location === 'string') return redisStore(location, options);
  const client = location.cluster ? new Cluster([location.cluster]) : new Redis(location);
  const store = redisStore(
    client.on('error', () => {}),
    options,
  );
  return {
    async open(openOptions) {
      const session = await store.open(openOptions);
      return { ...session, close: () => session.close().then(() => client.disconnect()) };
    },
  };
}

const STORES = { sqlite: sqliteStore, postgres: postgresStore, redis };

/** Makes a store from plain data, so that a child process can be told which to use. */
export const openStore = ({ kind, location, options }) => STORES[kind](location, options);
