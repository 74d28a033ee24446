import { inspect } from 'node:util';
import { redisStore } from '@org/sume-redis';
import { Cluster, Redis } from 'ioredis';
import { describe, test } from 'vitest';
import { has } from '../support/binaries.ts';
import { testReceiver } from '../support/receiver.ts';
import {
  CLAIM,
  done,
  event,
  expectation,
  lent,
  OPEN,
  openSession,
  ownServer,
  step,
  submission,
} from '../support/redis-calls.ts';
import { redisCommand, startRedisCluster } from '../support/servers.ts';

const problemsOf = async (receiver) => {
  const { ready, problems } = await receiver.health();
  return { ready, problems: problems.map(({ code, message }) => `${code}: ${message}`).join('\n') };
};

describe.runIf(has('redis'))('a Redis that goes wrong', () => {
  test.for([
    ['maxmemory', 1, 0, /store_unwritable: .*Raise `maxmemory`/],
    ['min-replicas-to-write', 1, 0, /store_unwritable: .*`min-replicas-to-write`/],
  ])(
    'with %s %s, it is not ready, and recovers with no traffic',
    async ([setting, bad, good, problem], context) => {
      const { url } = await ownServer(context);
      const { receiver, deliver } = testReceiver({ store: redisStore(url), worker: false });
      await receiver.start();
      await redisCommand(url, 'CONFIG', 'SET', setting, bad);
      context
        .expect(await problemsOf(receiver))
        .toEqual({ ready: false, problems: context.expect.stringMatching(problem) });
      context.expect(await deliver('a')).toMatchObject({ status: 503 });
      await redisCommand(url, 'CONFIG', 'SET', setting, good);
      context.expect(await receiver.health()).toMatchObject({ ok: true, ready: true });
      context
        .expect(await redisCommand(url, 'EXISTS', 'sume:{default}:bodies', 'sume:{default}:absent'))
        .toBe(0);
    },
  );

  test('a setting that becomes unsafe is a problem until it is put back', async (context) => {
    const { url } = await ownServer(context);
    const { receiver } = testReceiver({ store: redisStore(url), worker: false });
    await receiver.start();
    await redisCommand(url, 'CONFIG', 'SET', 'appendfsync', 'no');
    context
      .expect((await problemsOf(receiver)).problems)
      .toMatch(/store_unsafe: .*`appendfsync` is no and must be always/);
    await redisCommand(url, 'CONFIG', 'SET', 'appendfsync', 'always');
    context.expect(await problemsOf(receiver)).toEqual({ ready: true, problems: '' });
  });

  test('at maxmemory, all that is new is refused whole, and all that finishes stored work goes on', async (context) => {
    const { url } = await ownServer(context);
    const session = await openSession(context, url);
    await session.insert([event('a'), event('b', 0)]);
    await session.expect([expectation('awaited')]);
    await redisCommand(url, 'CONFIG', 'SET', 'maxmemory', 1);

    for (const call of [
      () => session.insert([event('new')]),
      () => session.insert([event('awaited')]),
      () => session.expect([expectation('new')]),
      () => session.submit([submission('new')]),
    ])
      await context.expect(call()).rejects.toThrow('`maxmemory`');
    context
      .expect(await session.peek(['job:new', 'submission:new', 'job:awaited']))
      .toMatchObject([{ state: 'expected' }]);

    context
      .expect((await session.insert([event('a')])).results)
      .toEqual([{ stored: false, state: 'running' }]);
    context.expect(await session.writeSteps([step('a', 'refund')])).toEqual(['new']);
    context.expect((await session.commit([], [CLAIM])).claimed[0].claims).toMatchObject([{ key: 'job:b' }]);
    const dead = { ...done('b'), state: 'dead', error: 'It failed.', followUps: { onDead: 'dead:b' } };
    context.expect((await session.commit([done('a'), dead], [])).applied).toEqual([true, true]);
    context.expect(await session.move(['job:b'], ['dead'], 'discarded')).toBe(1);
    context.expect(await session.swapNote('health', null, '{}')).toBe(true);
    context.expect(await session.erase('job:awaited')).toBe(true);
    context.expect(await session.prune(0, 10)).toBe(3);
  });

  test.for(['check', 'insert'])(
    'after a restart with no data, reads go on, and %s creates the name again',
    async (call, context) => {
      const server = await ownServer(context, { appendonly: 'no' });
      const session = await openSession(context, server.url, { durability: 'relaxed' });
      await session.insert([event('a')]);
      const { createdAt } = await session.summary();
      await server.kill();
      await server.start();
      await context.expect.poll(() => session.summary()).toMatchObject({ createdAt: null });
      context.expect(await session.get(['job:a'])).toEqual([]);
      context.expect(await redisCommand(server.url, 'DBSIZE')).toBe(0);
      await session[call]([event('b')]);
      context.expect((await session.summary()).createdAt).toBeGreaterThan(createdAt);
      context.expect(await redisCommand(server.url, 'GET', 'sume:{default}:version')).toBe('2');
    },
  );

  test('lost data is a problem in health, and deliveries go on', async (context) => {
    const { url } = await ownServer(context);
    const { receiver, deliver, reaches } = testReceiver({
      store: redisStore(url),
      handlers: { job: () => {} },
    });
    await receiver.start();
    await receiver.health();
    await redisCommand(url, 'FLUSHALL');
    await deliver('a');
    await reaches('job:a', { state: 'done' });
    context.expect((await problemsOf(receiver)).problems).toMatch(/^store_reset/);
  });

  test('a session stops writing once a later release has migrated its data', async (context) => {
    const { url } = await ownServer(context);
    const session = await openSession(context, url);
    await redisCommand(url, 'SET', 'sume:{default}:version', 3);
    await context.expect(session.insert([event('a')])).rejects.toMatchObject({ code: 'schema_too_new' });
    context.expect(await redisCommand(url, 'EXISTS', 'sume:{default}:records')).toBe(0);
  });

  test.for(['a URL', 'a borrowed client'])(
    'with %s, an outage is named in plain words',
    async (source, context) => {
      const server = await ownServer(context);
      const given =
        source === 'a URL' ? server.url : lent(context, new Redis(server.url, { maxRetriesPerRequest: 1 }));
      const session = await openSession(context, given);
      await server.kill();
      for (const call of [
        () => session.insert([event('a')]),
        () => session.check(),
        () => redisStore(given).open(OPEN),
      ])
        await context.expect(call()).rejects.toThrow(/^Redis cannot be reached/);
      await server.start();
      await context.expect.poll(() => session.check()).toEqual({ unsafe: null });
    },
  );

  test('no error holds a body or a password', async (context) => {
    const { url } = await ownServer(context, { requirepass: 'hunter2' });
    const session = await openSession(context, url);
    const errors = [
      await redisStore(url.replace('hunter2', 'hunter3'))
        .open(OPEN)
        .catch((error) => error),
    ];
    for (const command of [
      ['CONFIG', 'SET', 'maxmemory', 1],
      ['ACL', 'SETUSER', 'default', '-@scripting'],
    ]) {
      await redisCommand(url, ...command);
      errors.push(await session.insert([event('private')]).catch((error) => error));
    }
    for (const error of errors) context.expect(error).toBeInstanceOf(Error);
    context.expect(inspect(errors, { depth: 9 })).not.toMatch(/hunter|private|Buffer/);
  });

  test('a user who may not run INFO is refused at start, unless durability is relaxed', async (context) => {
    const { url } = await ownServer(context);
    await redisCommand(url, 'ACL', 'SETUSER', 'default', '-info');
    const client = lent(context, new Redis(url, { enableReadyCheck: false }));
    await context.expect(redisStore(client).open(OPEN)).rejects.toMatchObject({
      code: 'store_misconfigured',
      message: context.expect.stringContaining('INFO'),
    });
    const relaxed = await openSession(context, client, { durability: 'relaxed' });
    context.expect((await relaxed.insert([event('a')])).results).toMatchObject([{ stored: true }]);
  });

  test('while its slot moves between Cluster nodes, nothing is written to half of the keys', async (context) => {
    const cluster = await startRedisCluster();
    context.onTestFinished(() => cluster.remove());
    const client = lent(context, new Cluster([cluster.url], { maxRedirections: 4 }));
    const session = await openSession(context, client);
    await session.insert([event('a')]);
    const slot = await client.cluster('KEYSLOT', '{default}');
    const nodes = client.nodes('master');
    const from = nodes.find(({ options }) => client.slots[slot][0].endsWith(`:${options.port}`));
    const to = nodes.find((node) => node !== from);
    const [fromId, toId] = await Promise.all([from, to].map((node) => node.cluster('MYID')));
    await to.cluster('SETSLOT', slot, 'IMPORTING', fromId);
    await from.cluster('SETSLOT', slot, 'MIGRATING', toId);
    const move = (keys) => from.call('MIGRATE', '127.0.0.1', to.options.port, '', 0, 5_000, 'KEYS', ...keys);

    await move(['sume:{default}:version']);
    await context.expect(session.insert([event('a')])).rejects.toThrow(/slot is moving/);
    await move(await from.cluster('GETKEYSINSLOT', slot, 100));
    for (const node of [to, ...nodes]) await node.cluster('SETSLOT', slot, 'NODE', toId);
    context
      .expect((await session.insert([event('a'), event('b')])).results)
      .toMatchObject([{ stored: false }, { stored: true }]);
  });
});
