import { PermanentError } from '@org/sume-core';
import { describe, expect, test, vi } from 'vitest';
import { freshStore, STORES } from '#stores';
import { gate, testReceiver } from '../../../../tests/support/receiver.ts';

const fail = (error) => Promise.reject(error);

describe.each(STORES)('%s', (kind) => {
  const setUp = (options) =>
    testReceiver({ ...freshStore(kind), retry: { attempts: 3, baseMs: 1 }, ...options });

  test('a finished step is not run again, even after a retry by hand, and gives the same JSON', async () => {
    const download = vi.fn(() => ({ at: new Date(0), gone: undefined, text: '\0é' }));
    const results = [];
    const job = async (_event, ctx) => {
      results.push(await ctx.step('download', download));
      await ctx.step('email', () => results.length < 4 && fail(new Error('no mail')));
    };
    const { receiver, deliver, reaches } = setUp({ handlers: { job } });
    await deliver('a');
    await reaches('job:a', { state: 'dead' });
    await receiver.inbox.retry('job:a');
    await reaches('job:a', {
      state: 'done',
      steps: [{ name: 'download' }, { name: 'email', result: false }],
    });
    expect(download).toHaveBeenCalledOnce();
    expect(results).toStrictEqual(Array(4).fill({ at: '1970-01-01T00:00:00.000Z', text: '\0é' }));
  });

  test.each([
    ['too large', () => 'x'.repeat(70_000), '70002 bytes'],
    ['not JSON', () => 1n, 'BigInt'],
  ])(
    'a result that is %s ends the event at once, even if caught, and its step stays finished',
    async (_how, make, why) => {
      const effect = vi.fn(make);
      const results = [];
      const job = async (_event, ctx) => results.push(await ctx.step('big', effect).catch(() => 'caught'));
      const { receiver, deliver, reaches } = setUp({ handlers: { job } });
      await deliver('a');
      await reaches('job:a', { state: 'dead', attempts: 1, lastError: expect.stringContaining(why) });
      await receiver.inbox.retry('job:a');
      await reaches('job:a', { state: 'done' });
      expect([effect.mock.calls.length, results]).toEqual([1, ['caught', undefined]]);
    },
  );

  test('a misused step says so, and its event is dead after one attempt', async () => {
    const effect = vi.fn();
    const misuses = {
      characters: (ctx) => ctx.step('', effect),
      'control character': (ctx) => ctx.step('a\0', effect),
      'needs a function': (ctx) => ctx.step('a', Promise.resolve()),
      'only `{ tx }`': (ctx) => ctx.step('a', effect, { transaction: {} }),
      '`tx`': (ctx) => ctx.step('a', effect, { tx: {} }),
      'tx`': (ctx) => ctx.step('a', effect, { tx: undefined }),
      'used twice': (ctx) => ctx.step('a', () => {}).then(() => ctx.step('a', effect)),
      'twice in one': (ctx) => Promise.all([ctx.step('a', () => {}), ctx.step('a', effect)]),
    };
    const { deliver, reaches } = setUp({ handlers: { job: ({ id }, ctx) => misuses[id](ctx) } });
    for (const id of Object.keys(misuses)) {
      await deliver(id);
      await reaches(`job:${id}`, { state: 'dead', attempts: 1, lastError: expect.stringContaining(id) });
    }
    expect(effect).not.toHaveBeenCalled();
  });

  test('a name may be used again after its step failed, and a failure that nobody awaited fails the attempt', async () => {
    const job = async (_event, ctx) => {
      await ctx.step('a', () => fail(new Error('first'))).catch(() => ctx.step('a', () => 'second'));
      void ctx.step('b', () => ctx.attempt === 1 && fail(new Error('forgotten')));
    };
    const { deliver, reaches } = setUp({ handlers: { job } });
    await deliver('a');
    await reaches('job:a', {
      state: 'done',
      attempts: 2,
      lastError: 'forgotten',
      steps: [{ result: 'second' }, { name: 'b' }],
    });
  });

  test('a worker whose event was taken starts no step', async () => {
    const target = freshStore(kind);
    const { open, opened } = gate();
    const [effect, errors] = [vi.fn(), []];
    const job = (_event, ctx) =>
      opened.then(() => ctx.step('a', effect)).catch((error) => errors.push(error.code));
    const tokens = [];
    const insert = (session) => (events) => tokens.push(events[0].lease.token) && session.insert(events);
    const store = {
      open: (options) =>
        target.store.open(options).then((session) => ({ ...session, insert: insert(session) })),
    };
    const { receiver, deliver } = setUp({
      name: target.name,
      store,
      handlers: { job },
      worker: { concurrency: 50 },
    });
    await receiver.start();
    await receiver.drain();
    await deliver('a');
    const other = await target.store.open({ name: target.name, create: true });
    const lapse = { key: 'job:a', token: tokens[0], state: 'running', dueInMs: 0, attempts: 1, lapses: 0 };
    await other.commit(
      [lapse],
      [{ queue: 'events', limit: 1, maxBytes: 1, types: [], token: 1, leaseMs: 60_000 }],
    );
    await other.close();
    open();
    await expect.poll(() => errors).toEqual(['lease_lost']);
    expect(effect).not.toHaveBeenCalled();
  });

  test('several handlers start together, and a retry runs only those that have not finished', async () => {
    const { open, opened } = gate();
    const bill = vi.fn(() => opened);
    const notify = vi.fn((_event, { attempt }) => {
      open();
      if (attempt < 3) throw new Error('no mail');
    });
    const { deliver, reaches } = setUp({ handlers: { job: { bill, notify } } });
    await deliver('a');
    const failure = { handler: 'notify', error: 'no mail' };
    await reaches('job:a', {
      state: 'done',
      attempts: 3,
      failures: [failure, failure],
      finishedHandlers: [{ name: 'bill' }],
    });
    expect([bill.mock.calls.length, notify.mock.calls.length]).toEqual([1, 3]);
  });

  test('PermanentError ends only its own handler, which a retry by hand runs again', async () => {
    const bill = vi.fn().mockRejectedValueOnce(new PermanentError('no card'));
    const notify = vi.fn().mockRejectedValueOnce(new Error('no mail'));
    const { receiver, deliver, reaches } = setUp({ handlers: { job: { bill, notify } } });
    await deliver('a');
    await reaches('job:a', { state: 'dead', attempts: 2, lastError: 'bill: no card' });
    await receiver.inbox.retry('job:a');
    await reaches('job:a', { state: 'done' });
    expect([bill.mock.calls.length, notify.mock.calls.length]).toEqual([2, 2]);
  });

  test('a handler that finished stays so when a stop cuts its neighbour off', async () => {
    const shared = freshStore(kind);
    const bill = vi.fn();
    const first = setUp({ ...shared, handlers: { job: { bill, notify: () => gate().opened } } });
    await first.deliver('a');
    await first.reaches('job:a', { finishedHandlers: [{ name: 'bill' }] });
    await first.receiver.stop({ graceMs: 0 });
    const second = setUp({ ...shared, handlers: { job: { bill, notify: () => {} } } });
    await second.receiver.drain();
    await second.reaches('job:a', { state: 'done', attempts: 1 });
    expect(bill).toHaveBeenCalledOnce();
  });

  test('two handlers of one key may not use one step name', async () => {
    const effect = vi.fn();
    const use = (_event, ctx) => ctx.step('save', effect);
    const { deliver, reaches } = setUp({ handlers: { job: { one: use, two: use } } });
    await deliver('a');
    await reaches('job:a', {
      state: 'dead',
      attempts: 1,
      lastError: expect.stringMatching(/^two: .*used twice/),
    });
    expect(effect).toHaveBeenCalledOnce();
  });

  test('nor may they in different attempts, where the later would be skipped unseen', async () => {
    const one = (_event, ctx) => ctx.step('save', () => {});
    const two = (event, ctx) => (ctx.attempt === 1 ? fail(new Error('not yet')) : one(event, ctx));
    const { deliver, reaches } = setUp({ handlers: { job: { one, two } } });
    await deliver('a');
    await reaches('job:a', {
      state: 'dead',
      attempts: 2,
      lastError: expect.stringContaining('by the handler "one"'),
    });
  });

  test('an event that is retried while its onDead is in a step waits, so the step runs once', async () => {
    const { open, opened } = gate();
    const refund = vi.fn(() => opened);
    const onDead = (_letter, ctx) => ctx.step('refund', refund);
    const job = vi.fn(onDead).mockRejectedValueOnce(new PermanentError('no'));
    const { receiver, deliver, reaches } = setUp({ handlers: { job }, onDead });
    await deliver('a');
    await expect.poll(() => refund.mock.calls.length).toBe(1);
    await receiver.inbox.retry('job:a');
    await expect.poll(async () => (await receiver.inbox.get('job:a')).nextAttemptAt > Date.now()).toBe(true);
    open();
    await reaches('job:a', { state: 'done', attempts: 1 });
    expect(refund).toHaveBeenCalledOnce();
  });

  test('onDead is retried, shares its steps with the handler, and counts as no event', async () => {
    const [refund, alert] = [vi.fn(), vi.fn().mockRejectedValueOnce(new Error('pager down'))];
    const job = (_event, ctx) => ctx.step('refund', refund).then(() => fail(new PermanentError('no')));
    const fallback = vi.fn();
    const onDead = (letter, ctx) => ctx.step('refund', refund).then(() => alert(letter, ctx.meta));
    const { receiver, deliver, reaches } = setUp({ handlers: { job, fallback }, onDead });
    await receiver.expectJob({ request_id: 'a' }, { meta: 7 });
    await deliver('a');
    await reaches('ondead:job:a', { state: 'done', attempts: 2 });
    expect(alert).toHaveBeenLastCalledWith(
      expect.objectContaining({ key: 'job:a', state: 'dead', lastError: 'no', meta: 7 }),
      7,
    );
    expect([refund.mock.calls.length, fallback.mock.calls.length]).toEqual([1, 0]);
    expect(await receiver.inbox.stats()).toMatchObject({ dead: 1, done: 0, pending: 0 });
    await receiver.inbox.retry('job:a');
    await expect.poll(() => alert.mock.calls.length).toBe(3);
  });

  test('an onDead that dies counts as dead, and leaves no further call', async () => {
    const onDead = vi.fn(() => fail(new Error('down')));
    const { receiver, deliver } = setUp({ handlers: { job: () => fail(new PermanentError('no')) }, onDead });
    await deliver('a');
    await expect.poll(() => receiver.inbox.stats()).toMatchObject({ dead: 2 });
    await receiver.drain();
    expect((await receiver.inbox.list()).items.map(({ key }) => key).sort()).toEqual([
      'job:a',
      'ondead:job:a',
    ]);
    expect(onDead).toHaveBeenCalledTimes(3);
  });

  test('a call of onDead outlives its process, unless its event is retried before it starts', async () => {
    const shared = freshStore(kind);
    const dying = setUp({
      ...shared,
      handlers: { job: () => fail(new PermanentError('no')) },
      onDead: () => gate().opened,
      worker: { concurrency: 1 },
    });
    for (const id of ['first', 'retried', 'kept']) {
      await dying.deliver(id);
      await dying.reaches(`job:${id}`, { state: 'dead' });
    }
    await dying.receiver.stop({ graceMs: 0 });
    const onDead = vi.fn();
    const { receiver } = setUp({ ...shared, handlers: { job: () => {} }, onDead, worker: false });
    await receiver.inbox.retry('job:retried');
    await receiver.drain();
    expect(onDead.mock.calls.map(([{ key }]) => key).sort()).toEqual(['job:first', 'job:kept']);
  });

  test("ctx.log puts the event's key and attempt on every line", async () => {
    const bill = (_event, { log }) => {
      log.warn({ order: 7, key: 'mine' }, 'Late.');
      log.error('Plain.');
    };
    const { deliver, logs } = setUp({ handlers: { job: { bill } } });
    await deliver('a');
    const fields = { key: 'job:a', attempt: 1, handler: 'bill' };
    await expect
      .poll(() => logs)
      .toMatchObject([
        { ...fields, order: 7, message: 'Late.' },
        { ...fields, level: 'error', message: 'Plain.' },
      ]);
  });
});
