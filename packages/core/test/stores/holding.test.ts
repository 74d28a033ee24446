import { setTimeout as sleep } from 'node:timers/promises';
import { signedRequest } from '@org/sume-testing';
import { describe, expect, test } from 'vitest';
import { STORES } from '#stores';
import { setUp } from '../support/rig.ts';

describe.each(STORES)('%s', (kind) => {
  const reconcile = { firstPollMs: 60_000 };

  test.each(['job', 'run'])(
    'a %s that comes before it is expected waits, and goes as soon as it is',
    async (family) => {
      const { receiver, replica, connect, submit, handled } = await setUp(kind, { reconcile, worker: {} });
      await receiver.start();
      connect(receiver);
      const work = await submit(family, 'completed');
      await sleep(300);
      expect(handled).toEqual([]);
      await replica({ reconcile })[family === 'job' ? 'expectJob' : 'expectRun'](work, { meta: 7 });
      await expect.poll(() => receiver.inbox.get(work.key)).toMatchObject({ state: 'done', attempts: 1 });
      const { receivedAt, handledAt } = await receiver.inbox.get(work.key);
      expect([handled[0].meta, handledAt - receivedAt < 3_000]).toEqual([7, true]);
    },
  );

  test('a drain waits for what is held, whether or not it is ever expected', async () => {
    const { receiver, replica, connect, submit, handled } = await setUp(kind, { reconcile });
    connect(receiver);
    const [late] = [await submit('job', 'completed'), await submit('job', 'completed')];
    const drained = receiver.drain();
    await sleep(300);
    await replica().expectJob(late, { meta: 7 });
    expect(await drained).toMatchObject({ processed: 2, timedOut: false });
    expect(handled.map(({ meta }) => meta)).toEqual([7, undefined]);
  });

  test('an ending that cannot be read is handled once, with its meta, and leaves room for the real one', async () => {
    const { sume, receiver, connect, expected, handled } = await setUp(kind, { reconcile });
    const { key, request_id } = await expected('run', undefined, 7);
    for (const event of ['run.heartbeat', 'run.heartbeat', 'run.expired'])
      await receiver.receive(signedRequest({ event, request_id, nonce: Math.random() }, sume));
    await receiver.drain();
    expect(handled).toMatchObject(Array(2).fill({ id: request_id, type: 'run.unknown', meta: 7 }));
    expect(await receiver.inbox.get(key)).toMatchObject({ state: 'expected' });
    connect(receiver);
    await sume.finish(request_id);
    await receiver.drain();
    expect(handled.slice(2)).toMatchObject([{ key, type: 'run.completed', meta: 7 }]);
  });
});
