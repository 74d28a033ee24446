import { randomUUID } from 'node:crypto';
import { openInbox } from '@org/sume-core';
import { redisStore } from '@org/sume-redis';
import { storeConformance } from '@org/sume-testing';
import { Cluster, Redis } from 'ioredis';
import { beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { has } from '../support/binaries.ts';
import { testReceiver } from '../support/receiver.ts';
import { CLAIM, done, event, OPEN, openSession } from '../support/redis-calls.ts';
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

  test('110 sessions of one store object share two connections, and the last close ends them', async () => {
    const server = await ownServer();
    const store = redisStore(server.url);
    const others = async () =>
      String(await redisCommand(server.url, 'CLIENT', 'LIST'))
        .trim()
        .split('\n').length - 1;
    const names = Array.from({ length: 110 }, (_, index) => `tenant-${index % 55}`);
    const sessions = await Promise.all(names.map((name) => store.open({ ...OPEN, name })));
    const heard = sessions.map((session) => {
      const topics = [];
      session.watch((topic) => topics.push(topic));
      return topics;
    });
    await expect.poll(() => heard.every((topics) => topics.length === 2)).toBe(true);
    expect(await others()).toBe(2);

    sessions[0].notify('ended');
    await expect.poll(() => heard[55]).toEqual(['work', 'ended', 'ended']);
    expect(heard.flat()).toHaveLength(221);

    await Promise.all([...sessions.slice(1), sessions[1]].map((session) => session.close()));
    expect(await sessions[0].check()).toEqual({ unsafe: null });
    await sessions[0].close();
    await expect.poll(others).toBe(0);
    await (await store.open(OPEN)).close();
  });

  test('its label names the server and the prefix, and no password', () => {
    expect(
      redisStore('rediss://app:hunter2@cache.internal:6380/3?password=hunter2', { prefix: 'hooks' }).label,
    ).toBe('Redis cache.internal:6380/3, prefix hooks');
    const client = new Redis({
      sentinels: [{ host: '127.0.0.1' }],
      name: 'main',
      password: 'hunter2',
      lazyConnect: true,
    });
    expect(redisStore(client).label).toBe('Redis Sentinel main, prefix sume');
  });

  test('an error with half of a surrogate pair is stored', async (context) => {
    const session = await openSession(context, url, { prefix: randomUUID() });
    await session.insert([event('a')]);
    await session.commit(
      [{ ...done('a'), state: 'dead', error: 'Cut off: \ud83d', history: '["\\ud83d"]' }],
      [],
    );
    expect(await session.get(['job:a'])).toMatchObject([
      { error: 'Cut off: \ufffd', history: '["\\ud83d"]' },
    ]);
  });

  test('search, peek and prune cover more rows than one page or command holds', async (context) => {
    const session = await openSession(context, url, { prefix: randomUUID() });
    const ids = Array.from({ length: 12_000 }, (_, index) => `Id-${index}`);
    for (let from = 0; from < ids.length; from += 500) {
      const part = ids.slice(from, from + 500);
      await session.insert(part.map((id) => event(id, 0)));
      await session.commit([], [{ ...CLAIM, limit: 500 }]);
      await session.commit(part.map(done), []);
    }
    expect(await session.search('id-', 20_000)).toHaveLength(12_000);
    expect(await session.search('id-11999', 5)).toEqual(['job:Id-11999']);
    expect(await session.peek(ids.slice(2_000).map((id) => `job:${id}`))).toHaveLength(10_000);
    expect(await session.prune(0, 20_000)).toBe(12_000);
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
      expect(logs.filter(({ level }) => level !== 'info')).toEqual([]);
    }
    await expect(start(cluster.url)).rejects.toThrow('Cluster client');
    await client.nodes('master')[1].config('SET', 'appendfsync', 'no');
    await expect(start(client)).rejects.toMatchObject({ code: 'durability_unsafe' });
  });
});

describe.runIf(has('redis'))("through a client whose options change Redis's replies", () => {
  let client: Redis;
  beforeAll(() => {
    client = new Redis(url, { stringNumbers: true, replyMapping: 'resp3', enableAutoPipelining: true });
    return () => client.disconnect();
  });
  storeConformance(test, () => redisStore(client));
});
