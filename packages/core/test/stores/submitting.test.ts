import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { STORES } from '#stores';
import { gate } from '../../../../tests/support/receiver.ts';
import { IMAGES, isSend, setUpOrders } from '../support/ordering.ts';
import { refusal } from '../support/rig.ts';

const conflict = { code: 'idempotency_conflict' };

describe.each(STORES)('%s', (kind) => {
  test('a job is billed once, reaches its handler with its meta, and is waited for from another process', async () => {
    const { sume, receiver, replica, order, accepted, handled } = await setUpOrders(kind);
    const keys = await Promise.all([order('a', { x: 1, y: 2 }), order('a', { y: 2, x: 1 })]);
    const waited = replica({ secret: false, handlers: {}, reconcile: false, webhookUrl: undefined }).waitFor(
      keys[0],
    );
    const id = await accepted(keys[1]);
    await sume.finish(id);
    expect(await waited).toMatchObject({
      state: 'done',
      event: { id, type: 'job.completed' },
      linkedKey: 'submit:a',
      submittedAt: expect.any(Date),
    });
    expect(handled).toMatchObject([{ source: 'webhook', meta: { order: 'a' } }]);
    expect(sume.billed('a')).toBe(1);
    expect(await receiver.inbox.stats()).toMatchObject({ done: 1, pending: 0, expected: 0 });
    expect((await receiver.inbox.activity(2)).reduce((sum, { arrived }) => sum + arrived, 0)).toBe(1);
  });

  test('a key keeps its request through pruning and erasing', async () => {
    const { sume, receiver, order, accepted, sends } = await setUpOrders(kind, {
      retentionMs: 0,
      worker: false,
    });
    const [pruned, erased] = [await order('pruned'), await order('erased')];
    await expect(order('pruned', { prompt: 'another' })).rejects.toMatchObject(conflict);
    expect(await receiver.inbox.erase(erased)).toBe(true);
    await receiver.drain();
    await sume.finish(await accepted(pruned));
    await receiver.drain();
    for (const key of ['pruned', 'erased']) {
      expect(await receiver.inbox.get(await order(key))).toMatchObject({
        request: undefined,
        meta: undefined,
      });
      await expect(order(key, { prompt: 'another' })).rejects.toMatchObject(conflict);
    }
    await receiver.drain();
    expect(sends()).toBe(1);
  });

  test('a lost reply is sent again byte for byte, and billed once', async () => {
    const { sume, order, accepted } = await setUpOrders(kind);
    const sent = [];
    sume.intercept(async ({ method, headers, body }, next) => {
      if (method !== 'POST') return undefined;
      const reply = await next();
      return sent.push(`${headers['idempotency-key']} ${body}`) < 3 ? Response.error() : reply;
    });
    await accepted(await order('a', { prompt: 'é\0😀', 2: 1e21 }));
    expect([sent.length, new Set(sent).size, sume.billed()]).toEqual([3, 1, 1]);
  });

  test.each(['completed', 'failed'])(
    'a %s webhook that beats the reply waits for its meta',
    async (outcome) => {
      const { sume, receiver, order, handled } = await setUpOrders(kind);
      sume.intercept(async (_request, next) => {
        const reply = await next();
        await sume.finish((await reply.clone().json()).data.request_id, outcome);
        return sleep(200, reply);
      });
      expect(await receiver.waitFor(await order('a'))).toMatchObject({ state: 'done', attempts: 1 });
      expect(handled).toMatchObject([{ status: outcome, meta: { order: 'a' } }]);
    },
  );

  test('the late job of a discarded submission is handled with its meta, and that of an erased one is not', async () => {
    const { sume, receiver, order, reaches, handled, sends, loseReply } = await setUpOrders(kind, {
      retry: { baseMs: 60_000 },
    });
    const jobs = {};
    for (const action of ['discard', 'erase']) {
      const lost = loseReply();
      const key = await order(action);
      await reaches(key, { state: 'pending', attempts: 1, mayBeBilled: true });
      expect(await receiver.inbox[action](key)).toBe(true);
      await sume.finish(lost.id);
      jobs[action] = `job:${lost.id}`;
    }
    await reaches(jobs.discard, { state: 'done', attempts: 1, linkedKey: 'submit:discard' });
    await reaches(jobs.erase, { state: 'discarded', isErased: true, event: undefined });
    expect([handled.map(({ meta }) => meta), sends()]).toEqual([[{ order: 'discard' }], 2]);
  });

  test('a refund in onDead is not repeated when the job of that submission then fails', async () => {
    const refund = vi.fn();
    const giveBack = (_event, ctx) => ctx.step('refund', refund);
    const { sume, order, reaches, loseReply } = await setUpOrders(kind, {
      handlers: { job: giveBack },
      onDead: giveBack,
    });
    const lost = loseReply((request) => (isSend(request) ? refusal(500) : undefined));
    const key = await order('a');
    await reaches(key, { state: 'dead', lastError: expect.stringContaining('may have been billed') });
    await reaches(`ondead:${key}`, { state: 'done' });
    await sume.finish(lost.id, 'failed');
    await reaches(`job:${lost.id}`, { state: 'done', meta: { order: 'a' } });
    await reaches(key, { state: 'done', mayBeBilled: false });
    expect(refund).toHaveBeenCalledOnce();
  });

  test('a full workspace costs no attempt, and each ending lets the oldest submission go', async () => {
    const { sume, receiver, order, accepted, sends } = await setUpOrders(kind, {}, { maxOpenJobs: 2 });
    const keys = [];
    for (let count = 0; count < 10; count++) keys.push(await order(`${count}`).finally(() => sleep(15)));
    for (const key of keys) await sume.finish(await accepted(key));
    for (const key of keys) expect(await receiver.inbox.get(key)).toMatchObject({ attempts: 1 });
    expect(sume.billed()).toBe(10);
    expect(sends()).toBeLessThan(20);
  });

  test("sending takes none of the handlers' slots, and handling none of the sender's", async () => {
    const options = { worker: { concurrency: 1 }, handlers: { job: () => gate().opened } };
    const { sume, order, accepted, reaches } = await setUpOrders(kind, options);
    const id = await accepted(await order('a'));
    await sume.finish(id);
    await reaches(`job:${id}`, { state: 'running' });
    await accepted(await order('b'));
  });

  test("erasing a job removes its submission's request too, and discards the result", async () => {
    const { sume, receiver, order, accepted, handled } = await setUpOrders(kind);
    const key = await order('a', { prompt: 'private' });
    const id = await accepted(key);
    const waited = receiver.waitFor(key);
    expect([await receiver.inbox.erase(`job:${id}`), await receiver.inbox.erase('job:unknown')]).toEqual([
      true,
      false,
    ]);
    await sume.finish(id);
    expect(await waited).toMatchObject({ state: 'discarded', event: undefined, meta: undefined });
    expect(await receiver.inbox.get(key)).toMatchObject({ request: undefined, meta: undefined });
    expect([sume.attempts[0].statusCode, handled]).toEqual([200, []]);
  });

  if (kind !== 'postgres')
    test('a `tx` is refused, and nothing is stored', async () => {
      const { receiver } = await setUpOrders(kind);
      const submitted = receiver.submitJob(IMAGES, { input: {}, idempotencyKey: 'a', tx: {} });
      await expect(submitted).rejects.toMatchObject({ code: 'transaction_invalid' });
      expect(await receiver.inbox.get('submit:a')).toBeUndefined();
    });
});
