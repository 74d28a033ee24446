import { setTimeout as sleep } from 'node:timers/promises';
import { PermanentError, RetryAfterError } from '@org/sume-core';
import { jobCompleted, runCompleted } from '@org/sume-testing';
import { describe, expect, test, vi } from 'vitest';
import { freshStore, STORES } from '#stores';
import { gate, testReceiver } from '../../../../tests/support/receiver.ts';

const throwing = (thrown) => () => Promise.reject(thrown);

describe.each(STORES)('%s', (kind) => {
  const setUp = (options) =>
    testReceiver({ ...freshStore(kind), retry: { attempts: 3, baseMs: 1 }, ...options });

  test('a handler gets the event once, with every field, however often it is sent', async () => {
    const job = vi.fn();
    const { deliver, reaches } = setUp({ handlers: { job } });
    const body = { ...jobCompleted({ id: 'a' }), added_later: [1] };
    const answers = await Promise.all(Array.from({ length: 50 }, () => deliver(body)));
    expect(answers.map((answer) => answer.result).sort()).toEqual([...Array(49).fill('duplicate'), 'stored']);
    await reaches('job:a', { state: 'done', attempts: 1 });
    expect(await deliver(body)).toMatchObject({ status: 200, result: 'duplicate' });
    expect(job).toHaveBeenCalledOnce();
    const [event, ctx] = job.mock.calls[0];
    const { artifacts } = body.payload;
    expect(event).toEqual({
      key: 'job:a',
      id: 'a',
      type: 'job.completed',
      family: 'job',
      status: 'completed',
      source: 'webhook',
      receivedAt: expect.any(Date),
      body,
      artifacts,
      error: null,
    });
    expect(ctx).toMatchObject({ attempt: 1, meta: undefined, signal: expect.any(AbortSignal) });
  });

  test('a failing event dies, is reported, and gets a full set of attempts when retried by hand', async () => {
    const attempts = [];
    const onDead = vi.fn();
    const job = (_event, { attempt }) => Promise.reject(new Error(`boom ${attempts.push(attempt)}`));
    const { receiver, deliver, reaches, logs } = setUp({ handlers: { job }, onDead });
    await deliver('a');
    await expect
      .poll(() => onDead.mock.calls)
      .toMatchObject([
        [
          { key: 'job:a', state: 'dead', attempts: 3, lastError: 'boom 3', event: { id: 'a' } },
          { attempt: 1 },
        ],
      ]);
    expect(await deliver('a')).toMatchObject({ result: 'duplicate' });
    expect(logs.at(-1).message).toContain('inbox.retry');
    await reaches('job:a', { state: 'dead', attempts: 3 });
    expect(await receiver.inbox.retry('job:a')).toBe(true);
    await reaches('job:a', { state: 'dead', lastError: 'boom 6' });
    expect(attempts).toEqual([1, 2, 3, 1, 2, 3]);
  });

  test('PermanentError stops retries, and RetryAfterError chooses the wait', async () => {
    const handlers = { job: throwing(new PermanentError('no')), run: throwing(new RetryAfterError(600_000)) };
    const { receiver, deliver, reaches } = setUp({ handlers });
    await deliver('a');
    await deliver(runCompleted({ id: 'b' }));
    await reaches('job:a', { state: 'dead', attempts: 1, lastError: 'no' });
    await reaches('run:b', { state: 'pending', attempts: 1 });
    const { nextAttemptAt, receivedAt } = await receiver.inbox.get('run:b');
    expect(Math.round((nextAttemptAt - receivedAt) / 60_000)).toBe(10);
  });

  test('NUL and lone surrogates in a body, an id or an error are stored and settled', async () => {
    const ids = ['a\0b', 'a\ud800', 'a\ud801', 'x'.repeat(100_000)];
    const seen = [];
    const job = ({ id }) => Promise.reject(new Error(`${seen.push(id)} \0 \ud800 ${id}`));
    const { receiver, deliver } = setUp({ handlers: { job } });
    for (const id of ids) expect(await deliver(id)).toMatchObject({ result: 'stored' });
    await expect.poll(() => receiver.inbox.stats()).toMatchObject({ dead: ids.length });
    expect(seen.sort()).toEqual([...ids, ...ids, ...ids].sort());
    for (const id of ids) expect(await deliver(id)).toMatchObject({ result: 'duplicate' });
  });

  test('whatever is thrown ends as a readable last error', async () => {
    const unreadable = Object.defineProperty(new Error(), 'message', { get: () => expect.unreachable() });
    const cases = [
      ['text', 'text'],
      [undefined, 'undefined'],
      [{ code: 7 }, '{ code: 7 }'],
      [Symbol('s'), 'Symbol(s)'],
      [new Error('outer', { cause: new Error('inner') }), 'outer: inner'],
      [unreadable, 'A value was thrown that cannot be read.'],
    ];
    const job = ({ id }) => {
      throw cases[id][0];
    };
    const { deliver, reaches } = setUp({ handlers: { job } });
    for (const [index, [, lastError]] of cases.entries()) {
      await deliver(`${index}`);
      await reaches(`job:${index}`, { state: 'dead', lastError });
    }
  });

  test('no more than `concurrency` handlers run at once', async () => {
    const load = { now: 0, peak: 0 };
    const job = async () => {
      load.now += 1;
      load.peak = Math.max(load.peak, load.now);
      await sleep(2);
      load.now -= 1;
    };
    const { receiver, deliver } = setUp({ handlers: { job }, worker: { concurrency: 4 } });
    await Promise.all(Array.from({ length: 200 }, (_, index) => deliver(`${index}`)));
    await expect.poll(() => receiver.inbox.stats()).toMatchObject({ done: 200 });
    expect(load.peak).toBe(4);
  });

  test('a slow handler keeps its lease while another worker waits', async () => {
    const job = vi.fn(() => sleep(2500));
    const shared = { ...freshStore(kind), handlers: { job }, worker: { leaseMs: 1000 } };
    const { deliver, reaches } = testReceiver(shared);
    await testReceiver(shared).receiver.start();
    await deliver('a');
    await reaches('job:a', { state: 'done', attempts: 1 });
    expect(job).toHaveBeenCalledOnce();
  });

  test('a timeout aborts the signal, and the handler keeps the event until it returns', async () => {
    const { open, opened } = gate();
    const signals = [];
    const job = (_event, ctx) => signals.push(ctx.signal) === 1 && opened;
    const { deliver, reaches } = setUp({ handlers: { job }, worker: { timeoutMs: 50 } });
    await deliver('a');
    await expect.poll(() => signals[0]?.reason?.code).toBe('handler_timeout');
    await sleep(100);
    await reaches('job:a', { state: 'running', attempts: 1 });
    open();
    await reaches('job:a', { state: 'done', attempts: 1, lastError: null });
  });

  test('a handler that throws after its timeout has failed', async () => {
    const job = (_event, ctx) => ctx.attempt === 1 && sleep(60_000, null, { signal: ctx.signal });
    const { deliver, reaches } = setUp({ handlers: { job }, worker: { timeoutMs: 50 } });
    await deliver('a');
    await reaches('job:a', {
      state: 'done',
      attempts: 2,
      lastError: expect.stringContaining('worker.timeoutMs'),
    });
  });

  test('a handler that never returns is given up on', async () => {
    const { deliver, reaches } = setUp({
      handlers: { job: () => gate().opened },
      worker: { timeoutMs: 20, leaseMs: 600 },
      retry: { attempts: 1 },
    });
    await deliver('a');
    await reaches('job:a', { state: 'dead', lastError: expect.stringContaining('timed out') });
  });

  test('an event with no handler is kept, and a worker that has one takes it up', async () => {
    const shared = freshStore(kind);
    const old = testReceiver({ ...shared, handlers: { run: () => {} } });
    await old.deliver('a');
    await old.reaches('job:a', { state: 'unhandled', attempts: 0 });
    await expect.poll(() => old.logs).toMatchObject([{ level: 'warn', code: 'unhandled', key: 'job:a' }]);
    await testReceiver({ ...shared, handlers: { job: () => {} } }).receiver.start();
    await old.reaches('job:a', { state: 'done', attempts: 1 });
  });

  test('meta is read afresh on each attempt, even if it comes after the event', async () => {
    const metas = [];
    const job = async (_event, { meta }) => {
      metas.push(meta);
      if (meta) return;
      await receiver.expectJob({ data: { request_id: 'a' } }, { meta: { row: 7 } });
      throw new Error('no row yet');
    };
    const { receiver, deliver, reaches } = setUp({ handlers: { job } });
    await deliver('a');
    await reaches('job:a', { state: 'done' });
    expect(metas).toEqual([undefined, { row: 7 }]);
  });

  test('a redelivery after the body was pruned is still a duplicate', async () => {
    const job = vi.fn();
    const { receiver, deliver } = setUp({ handlers: { job }, retentionMs: 0, worker: false });
    await deliver('a');
    expect(await receiver.drain()).toEqual({ recovered: 0, processed: 1, pruned: 1, timedOut: false });
    expect(await receiver.inbox.get('job:a')).toMatchObject({ state: 'done', event: undefined });
    expect(await deliver('a')).toMatchObject({ result: 'duplicate' });
    await receiver.drain();
    expect(job).toHaveBeenCalledOnce();
  });

  test('two names on one database never see each other', async () => {
    const { store } = freshStore(kind);
    const [first, second] = [1, 2].map(() => {
      const job = vi.fn();
      return { job, ...testReceiver({ store, name: freshStore(kind).name, handlers: { job } }) };
    });
    const answers = [await first.deliver('both'), await second.deliver('both'), await second.deliver('own')];
    expect(answers.map((answer) => answer.result)).toEqual(['stored', 'stored', 'stored']);
    await expect.poll(() => second.receiver.inbox.stats()).toMatchObject({ done: 2 });
    await expect.poll(() => first.receiver.inbox.stats()).toMatchObject({ done: 1 });
    expect([first.job.mock.calls.length, await first.receiver.inbox.get('job:own')]).toEqual([1, undefined]);
  });
});
