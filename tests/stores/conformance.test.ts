import { postgresStore } from '@org/sume-postgres';
import { redisStore } from '@org/sume-redis';
import { memoryStore, storeConformance } from '@org/sume-testing';
import { Cluster } from 'ioredis';
import { beforeAll, describe, inject, test } from 'vitest';
import { has } from '../support/binaries.ts';
import { startPgBouncer, startRedisCluster } from '../support/servers.ts';
import { freshStore, STORES } from '../support/stores.ts';

describe('memory', () => storeConformance(test, memoryStore));

describe.each(STORES)('%s', (kind) => storeConformance(test, () => freshStore(kind).store));

describe.runIf(has('pgbouncer'))('postgres through PgBouncer in transaction mode', () => {
  let bouncer: Awaited<ReturnType<typeof startPgBouncer>>;
  beforeAll(async () => {
    bouncer = await startPgBouncer(Number(new URL(inject('shared').postgres).port));
    return () => bouncer.remove();
  });
  // A pooler cannot pass notifications on, so this store only polls.
  const open = async (options) => ({
    ...(await postgresStore(bouncer.url, { schema: 'pooled' }).open(options)),
    watch: undefined,
  });
  storeConformance(test, () => ({ open }));
});

describe.runIf(has('redis'))("Redis Cluster, through the app's client with a key prefix", () => {
  let client: Cluster;
  beforeAll(async () => {
    const cluster = await startRedisCluster();
    client = new Cluster([cluster.url], { keyPrefix: 'app:' });
    return async () => {
      client.disconnect();
      await cluster.remove();
    };
  });
  storeConformance(test, () => redisStore(client));
});
