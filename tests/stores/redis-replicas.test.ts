import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { describe, test } from 'vitest';
import { SOAK } from '../faults/harness/plan.ts';
import { has } from '../support/binaries.ts';
import {
  CLAIM,
  done,
  event,
  expectation,
  lent,
  openSession,
  ownServer,
  step,
  submission,
} from '../support/redis-calls.ts';
import { startUnderSentinel, startWithReplicas } from '../support/redis-replicas.ts';
import { redisCommand } from '../support/servers.ts';

const SLOW = { timeout: 120_000 };
const PATIENT = { timeout: 60_000, interval: 200 };

const outcome = (call: Promise<unknown>) =>
  call.then(
    () => 'acknowledged',
    (error) => error.message,
  );

/** One write of every kind. It needs the running events `a` and `b`, and the pending event `c`. */
const everyWrite = (session) =>
  Promise.all(
    [
      session.insert([event('new')]),
      session.insert([event('a')]),
      session.commit([done('a')], []),
      session.commit([], [CLAIM]),
      session.writeSteps([step('b', 'refund')]),
      session.expect([expectation('later')]),
      session.submit([submission('order')]),
      session.move(['job:later'], ['expected'], 'discarded'),
      session.erase('job:other'),
      session.swapNote('discovery', null, 'here'),
      session.check(),
    ].map(outcome),
  );

describe.runIf(has('redis')).concurrent('Redis with replicas', () => {
  test.for([1, 2])(
    'the old primary of a Sentinel failover acknowledges no write of any kind, with %i replicas',
    SLOW,
    async (replicas, context) => {
      const group = await startUnderSentinel(context, replicas);
      const client = lent(context, new Redis(group.location));
      const session = await openSession(context, client);
      await session.insert([event('a'), event('b'), event('c', 0)]);
      const { old, finished } = await group.failOver();
      // This name has no record of any replica.
      const newcomer = await openSession(context, client, {}, 'newcomer');

      const [answers, first] = await Promise.all([
        everyWrite(session),
        outcome(newcomer.insert([event('x')])),
      ]);
      context.expect(await redisCommand(old.url, 'HEXISTS', 'sume:{default}:records', 'job:new')).toBe(1);
      for (const answer of [...answers, first]) context.expect(answer).toMatch(/failing over|has just left/);

      await finished;
      await context.expect.poll(() => outcome(session.check()), PATIENT).toBe('acknowledged');
      context.expect(await session.peek(['job:a', 'job:new'])).toMatchObject([{ state: 'running' }]);
      context.expect(new Set(await everyWrite(session))).toEqual(new Set(['acknowledged']));
    },
  );

  test(
    'a client that does not ask the Sentinels gets nothing acknowledged by the old primary',
    SLOW,
    async (context) => {
      const group = await startUnderSentinel(context);
      const session = await openSession(context, group.primary.url);
      await session.insert([event('a')]);
      const { finished } = await group.failOver();
      const answers = [];
      for (
        let isOver = false;
        !isOver;
        isOver = await Promise.race([finished.then(Boolean), sleep(200, false)])
      )
        answers.push(outcome(session.insert([event(`b${answers.length}`)])));
      context.expect(answers.length).toBeGreaterThan(10);
      context.expect(await Promise.all(answers)).not.toContain('acknowledged');
    },
  );

  test.for([
    ['dies', 'SIGKILL', startWithReplicas],
    ['dies under Sentinel', 'SIGKILL', startUnderSentinel],
    ['freezes', 'SIGSTOP', startWithReplicas],
  ])(
    'a primary whose only replica %s goes on, and a later process waits no more',
    SLOW,
    async ([, signal, start], context) => {
      const { primary, replicas, location } = await start(context);
      const connect = () => (location ? lent(context, new Redis(location)) : primary.url);
      const session = await openSession(context, connect());
      await session.insert([event('a')]);
      replicas[0].child.kill(signal);
      await context.expect.poll(() => outcome(session.insert([event('b')])), PATIENT).toBe('acknowledged');

      const later = await openSession(context, connect());
      const connections = async () =>
        Number(/total_connections_received:(\d+)/.exec(await redisCommand(primary.url, 'INFO'))[1]);
      const before = await connections();
      await later.insert([event('c')]);
      // One to confirm on, and this count's own. Checking the departure again would make a third.
      context.expect((await connections()) - before).toBe(2);
    },
  );

  test('so does one whose clients are each closed after a second', SLOW, async (context) => {
    const { primary, replicas } = await startWithReplicas(context);
    await replicas[0].kill();
    async function briefly() {
      const session = await openSession(context, primary.url);
      const answer = await Promise.race([outcome(session.insert([event('a')])), sleep(1_000, 'gave up')]);
      await session.close();
      return answer;
    }
    context.expect(await briefly()).toBe('gave up');
    await context.expect.poll(briefly, PATIENT).toBe('acknowledged');
  });

  test.runIf(SOAK)('under Sentinel, so does one that is reached by its URL', SLOW, async (context) => {
    const { primary, replicas } = await startUnderSentinel(context);
    const session = await openSession(context, primary.url);
    await replicas[0].kill();
    await context.expect.poll(() => outcome(session.insert([event('a')])), PATIENT).toBe('acknowledged');
  });

  test(
    "a write and its duplicate wait for every replica, and the app's own commands do not",
    SLOW,
    async (context) => {
      const { primary, replicas } = await startWithReplicas(context, 2);
      const client = lent(context, new Redis(primary.url, { stringNumbers: true, keyPrefix: 'app:' }));
      const session = await openSession(context, client);
      await session.check();
      const order = [];
      replicas[1].child.kill('SIGSTOP');
      const writes = [0, 1].map(() => session.insert([event('a')]).then(() => order.push('acknowledged')));
      await sleep(300);
      order.push(await client.ping());
      replicas[1].child.kill('SIGCONT');
      await Promise.all(writes);
      context.expect(order).toEqual(['PONG', 'acknowledged', 'acknowledged']);
      for (const { url } of replicas)
        context.expect(await redisCommand(url, 'HEXISTS', 'app:sume:{default}:records', 'job:a')).toBe(1);
    },
  );

  test(
    'a replica fails the check, and acknowledges not even a duplicate, until it is promoted',
    SLOW,
    async (context) => {
      const { primary, replicas } = await startWithReplicas(context);
      await (await openSession(context, primary.url)).insert([event('a')]);
      const session = await openSession(context, replicas[0].url);
      const fails = (call) =>
        context.expect.poll(() => outcome(call()), PATIENT).toMatch(/read-only replica/);
      await fails(() => session.check());
      await fails(() => session.insert([event('a')]));
      await redisCommand(replicas[0].url, 'REPLICAOF', 'NO', 'ONE');
      await context.expect.poll(() => outcome(session.check()), PATIENT).toBe('acknowledged');
    },
  );

  test('at maxmemory, outcomes are still confirmed', SLOW, async (context) => {
    const { primary } = await startWithReplicas(context);
    const session = await openSession(context, primary.url);
    await session.insert([event('a')]);
    await redisCommand(primary.url, 'CONFIG', 'SET', 'maxmemory', 1);
    context.expect(await session.commit([done('a')], [])).toMatchObject({ applied: [true] });
  });

  test('a server that never had a replica gets one script for a write, on one connection', async (context) => {
    const { url } = await ownServer(context);
    const session = await openSession(context, url);
    await redisCommand(url, 'CONFIG', 'RESETSTAT');
    await session.insert([event('a')]);
    const info = await redisCommand(url, 'INFO', 'all');
    context.expect(info.match(/cmdstat_(eval|wait)\w*:calls=\d+/g)).toEqual(['cmdstat_eval:calls=1']);
    context.expect(info).toContain('total_connections_received:1\r');
  });
});
