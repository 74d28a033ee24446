import { setTimeout as sleep } from 'node:timers/promises';
import { reconcileOnce } from '@org/sume-core';
import { memoryStore } from '@org/sume-testing';
import { describe, expect, test } from 'vitest';
import { STORES } from '#stores';
import { refusal, setUp } from '../support/rig.ts';

describe.each(STORES)('%s', (kind) => {
  test('an expectation and its meta outlive the process that recorded it', async () => {
    const { receiver, replica, expected, handled } = await setUp(kind);
    const { key } = await expected('job', 'completed', { order: 7, note: '🪁\0' });
    await receiver.stop();
    expect(await replica().drain()).toMatchObject({ recovered: 1, processed: 1 });
    expect(handled).toMatchObject([{ key, source: 'poll', meta: { order: 7, note: '🪁\0' } }]);
  });

  test('a polled job has the artifacts and error that its webhook has', async () => {
    const { sume, receiver, replica, connect, expected, handled } = await setUp(kind);
    for (const outcome of ['completed', 'failed']) await expected('job', outcome);
    await receiver.drain();
    const witness = replica({ store: memoryStore() });
    connect(witness);
    await sume.advance(30_000);
    await witness.drain();
    const from = (source) =>
      handled
        .filter((event) => event.source === source)
        .map(({ key, type, artifacts, error }) => ({ key, type, artifacts, error }))
        .sort((a, b) => a.type.localeCompare(b.type));
    expect(from('poll')).toMatchObject([{ artifacts: [{ type: 'image' }] }, { error: { retryable: false } }]);
    expect(from('poll')).toEqual(from('webhook'));
  });

  test('a polled run carries its receipt, and the late webhook is a duplicate', async () => {
    const { sume, receiver, connect, expected, handled } = await setUp(kind);
    await expected('run', 'completed');
    await receiver.drain();
    connect(receiver);
    await sume.advance(30_000);
    expect(sume.attempts.at(-1)).toMatchObject({ attempt: 2, statusCode: 200 });
    await receiver.drain();
    expect(handled).toMatchObject([
      { source: 'poll', body: { artifacts: [{ type: 'image' }], webhook_delivery: { attempts: 1 } } },
    ]);
  });

  test('nothing is polled before firstPollMs, and a webhook closes the expectation', async () => {
    const { sume, receiver, connect, expected, handled } = await setUp(kind, {
      reconcile: { firstPollMs: 60_000 },
    });
    const job = await expected('job', undefined, 'mine');
    await receiver.drain();
    connect(receiver);
    await sume.finish(job.request_id);
    await receiver.drain();
    expect(handled).toMatchObject([{ source: 'webhook', meta: 'mine' }]);
    expect(await receiver.inbox.stats()).toMatchObject({ expected: 0, done: 1 });
    expect(sume.requests).toEqual([]);
  });

  test('expecting twice, or after the event came, adds only the meta', async () => {
    const { sume, receiver, connect, submit, handled } = await setUp(kind);
    connect(receiver);
    const job = await submit('job', 'completed');
    await receiver.expectJob({ data: job }, { meta: 1 });
    await receiver.expectJob(job);
    await receiver.drain();
    expect(handled).toMatchObject([{ source: 'webhook', meta: 1 }]);
    expect(sume.requests).toEqual([]);
  });

  test('in the background, unfinished work is polled with a growing wait until it ends', async () => {
    const { sume, receiver, expected, handled } = await setUp(kind, { worker: {} });
    const times = [];
    await receiver.start();
    sume.intercept(async ({ path }) => {
      if (path.endsWith('/status') && times.push(performance.now()) === 3)
        await sume.finish(path.split('/')[3], 'skipped');
    });
    await expected('run');
    await expect.poll(() => handled).toMatchObject([{ type: 'run.skipped', source: 'poll' }]);
    expect(times[1] - times[0]).toBeGreaterThan(900);
    expect(times[2] - times[1]).toBeGreaterThan(1_900);
  });

  test('replicas share the polling and do not repeat it', async () => {
    const { sume, replica, expected, handled } = await setUp(kind);
    for (let count = 0; count < 40; count++) await expected('job', 'completed');
    // No call is answered until more are waiting than one replica makes at a time.
    let open: unknown;
    const gate = new Promise((resolve) => {
      open = resolve;
    });
    sume.intercept(() => (sume.requests.length > 8 ? open() : gate));
    const reports = await Promise.all([1, 2, 3].map(() => replica().drain()));
    expect(reports.filter(({ recovered }) => recovered > 0).length).toBeGreaterThan(1);
    expect(sume.requests).toHaveLength(40);
    expect(handled).toHaveLength(40);
  });

  test('a webhook that lands in the middle of a poll wins, and the poll changes nothing', async () => {
    const { sume, receiver, connect, expected, handled, dead } = await setUp(kind, {
      reconcile: { giveUpMs: 1 },
    });
    const { request_id, job } = await expected('job');
    await sleep(5);
    connect(receiver);
    sume.intercept(() => sume.finish(request_id).then(() => Response.json({ data: { job } })));
    await receiver.drain();
    expect(handled).toMatchObject([{ source: 'webhook' }]);
    expect(dead).toEqual([]);
  });

  test('after giveUpMs an expectation is lost: listed, reported once, and retryable', async () => {
    const { sume, receiver, expected, handled, dead } = await setUp(kind, { reconcile: { giveUpMs: 1 } });
    const { key, request_id } = await expected('job', undefined, { order: 7 });
    await sleep(5);
    await receiver.drain();
    await receiver.drain();
    expect(dead).toMatchObject([
      { key, state: 'lost', meta: { order: 7 }, lastError: expect.stringContaining('giveUpMs') },
    ]);
    expect((await receiver.inbox.list({ state: 'lost' })).items).toMatchObject([{ key }]);

    await sume.finish(request_id);
    expect(await receiver.inbox.retry(key)).toBe(true);
    await receiver.drain();
    expect(handled).toMatchObject([{ key, meta: { order: 7 } }]);
  });

  test('a webhook still reaches the handler after its expectation was lost', async () => {
    const { sume, receiver, connect, expected, handled } = await setUp(kind, { reconcile: { giveUpMs: 1 } });
    const { request_id } = await expected('job');
    await sleep(5);
    await receiver.drain();
    expect(await receiver.inbox.stats()).toMatchObject({ lost: 1 });
    connect(receiver);
    await sume.finish(request_id);
    await receiver.drain();
    expect(handled).toHaveLength(1);
  });

  test('past giveUpMs, the fifth failed poll in a row loses an expectation', async () => {
    const { sume, store, name, receiver, expected, dead } = await setUp(kind, { reconcile: { giveUpMs: 1 } });
    await expected('job', 'completed');
    await expected('job', 'completed');
    // Gives both a long history of polls. Only the second's last four failed.
    const session = await store.open({ name, create: true });
    const request = { queue: 'polls', limit: 2, maxBytes: 1_000, types: [], token: 1, leaseMs: 60_000 };
    const [{ claims }] = (await session.commit([], [request])).claimed;
    const fields = { token: 1, state: 'expected', dueInMs: 0, attempts: 20, lapses: 0 };
    const updates = claims.map(({ key }, index) => ({
      ...fields,
      key,
      history: `{"failedPolls":${index * 4}}`,
    }));
    await session.commit(updates, []);
    await session.close();

    sume.intercept(() => refusal(500));
    await sleep(5);
    await receiver.drain();
    expect(dead).toMatchObject([{ key: claims[1].key, state: 'lost' }]);
    expect(await receiver.inbox.get(claims[0].key)).toMatchObject({ state: 'expected', attempts: 21 });
  });

  test('stopping in the middle of a poll hands the expectation back at no cost', async () => {
    const { sume, receiver, replica, expected } = await setUp(kind, { worker: {} });
    sume.intercept(() => new Promise(() => {}));
    const { key } = await expected('job', 'completed');
    await receiver.start();
    await expect.poll(() => sume.requests.length).toBe(1);
    await receiver.stop();
    sume.intercept();
    const next = replica();
    expect(await next.inbox.get(key)).toMatchObject({ state: 'expected', attempts: 0, lastError: null });
    expect(await next.drain()).toMatchObject({ recovered: 1 });
  });

  test('reconcileOnce needs no secret, and leaves what it recovers for a worker', async () => {
    const { store, name, account, logger, receiver, expected } = await setUp(kind);
    const { key } = await expected('run', 'canceled');
    const report = await reconcileOnce({ store, name, logger, reconcile: account });
    expect(report).toEqual({ polled: 1, recovered: 1, lost: 0, error: undefined });
    expect(await receiver.inbox.get(key)).toMatchObject({
      state: 'pending',
      event: { type: 'run.canceled' },
    });
  });
});
