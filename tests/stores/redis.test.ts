import { randomUUID } from 'node:crypto';
import { openInbox } from '@org/sume-core';
import { redisStore } from '@org/sume-redis';
import { Cluster, Redis } from 'ioredis';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { has } from '../support/binaries.ts';
import { testReceiver } from '../support/receiver.ts';
import { redisCommand, startRedis, startRedisCluster } from '../support/servers.ts';

const url = inject('shared').redis;
const start = (...args) => testReceiver({ store: redisStore(...args) }).receiver.start();

async function ownServer(settings) {
  const server = await startRedis({ settings });
  onTestFinished(() => server.remove());
  return server;
}

describe.runIf(has('redis'))('redis', () => {
  test.each([
    ['appendonly', 'no'],
    ['appendfsync', 'everysec'],
    ['no-appendfsync-on-rewrite', 'yes'],
    ['maxmemory-policy', 'allkeys-lru'],
  ])('%s %s is refused at start and named, unless durability is relaxed', async (setting, value) => {
    const server = await ownServer({ [setting]: value });
    await expect(start(server.url)).rejects.toMatchObject({
      code: 'durability_unsafe',
      message: expect.stringContaining(`\`${setting}\` is ${value}`),
    });
    expect(await testReceiver({ store: redisStore(server.url) }).deliver('a')).toMatchObject({ status: 503 });
    expect(
      await testReceiver({ store: redisStore(server.url, { durability: 'relaxed' }) }).deliver('a'),
    ).toMatchObject({ status: 200 });
  });

  test('a server that will not show its settings is refused', async () => {
    const server = await ownServer();
    await redisCommand(server.url, 'ACL', 'SETUSER', 'default', '-config');
    await expect(start(server.url)).rejects.toMatchObject({
      code: 'durability_unsafe',
      message: expect.stringContaining('CONFIG GET'),
    });
  });

  test('a wrong or missing password, or a bad database number, rejects start', async () => {
    const server = await ownServer({ requirepass: 'right' });
    for (const bad of [
      server.url.replace('right', 'hunter2'),
      server.url.replace(':right@', ''),
      `${server.url}/99`,
    ]) {
      await expect(start(bad)).rejects.toMatchObject({
        code: 'store_misconfigured',
        message: expect.not.stringContaining('hunter2'),
      });
    }
  });

  test("it keeps to its prefix, survives a flush of its scripts, and leaves the app's client open", async () => {
    const server = await ownServer();
    const client = new Redis(server.url, { lazyConnect: true });
    onTestFinished(() => client.disconnect());
    const { receiver, deliver, reaches } = testReceiver({
      store: redisStore(client, { prefix: 'mine' }),
      handlers: { job: () => {} },
    });
    await deliver('a');
    await client.script('FLUSH');
    await deliver('b');
    await reaches('job:b', { state: 'done' });
    await receiver.stop();
    expect(new Set((await client.keys('*')).map((key) => key.slice(0, 15)))).toEqual(
      new Set(['mine:{default}:']),
    );
  });

  test('out of memory, it refuses new events and still finishes and prunes stored ones', async () => {
    const server = await ownServer();
    const { receiver, deliver } = testReceiver({
      store: redisStore(server.url),
      handlers: { job: () => {} },
      worker: false,
      retentionMs: 0,
    });
    await deliver('a');
    await redisCommand(server.url, 'CONFIG', 'SET', 'maxmemory', 1);
    expect(await deliver('b')).toMatchObject({ status: 503 });
    expect(await receiver.drain()).toMatchObject({ processed: 1, pruned: 1 });
    expect(await receiver.inbox.get('job:b')).toBeUndefined();
  });

  test('a newer format is refused, and inspecting creates none', async () => {
    const prefix = randomUUID();
    await expect(openInbox({ store: redisStore(url, { prefix }) }).stats()).rejects.toMatchObject({
      code: 'store_not_found',
    });
    await redisCommand(url, 'SET', `${prefix}:{default}:version`, 99);
    await expect(start(url, { prefix })).rejects.toMatchObject({ code: 'schema_too_new' });
  });

  test('on a Cluster, receivers in different slots work with no CROSSSLOT, and every primary is checked', async () => {
    const cluster = await startRedisCluster();
    const client = new Cluster([cluster.url]);
    onTestFinished(() => cluster.remove());
    onTestFinished(() => client.disconnect());
    for (const name of ['a', 'b', 'c']) {
      const { deliver, reaches, logs } = testReceiver({
        store: redisStore(client),
        name,
        handlers: { job: () => {} },
      });
      await deliver('x');
      await reaches('job:x', { state: 'done' });
      expect(logs).toEqual([]);
    }
    await expect(start(cluster.url)).rejects.toThrow('Cluster client');
    await client.nodes('master')[1].config('SET', 'appendfsync', 'no');
    await expect(start(client)).rejects.toMatchObject({ code: 'durability_unsafe' });
  });
});
