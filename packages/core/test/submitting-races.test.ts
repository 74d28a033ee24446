import { setTimeout as sleep } from 'node:timers/promises';
import { RetryAfterError } from '@org/sume-core';
import { expect, test, vi } from 'vitest';
import { gate } from '../../../tests/support/receiver.ts';
import { isSend, setUpOrders } from './support/ordering.ts';
import { refusal } from './support/rig.ts';

const conflict = (details?) =>
  Response.json({ error: { code: 'idempotency_conflict', details } }, { status: 409 });

/** A refund that stays in its step until the gate opens. */
function slowRefund() {
  const [refunds, slow] = [[], gate()];
  const refund = (_what, ctx) => ctx.step('refund', () => refunds.push(ctx.meta) && slow.opened);
  return { refunds, slow, refund };
}

test.each([true, false])(
  'a refusal (retryable: %s) that names a job which is still running does not lose that job',
  async (retryable) => {
    const { sume, receiver, order, accepted, handled } = await setUpOrders();
    let isFirst = true;
    sume.intercept(async (request, next) => {
      if (!isSend(request) || !isFirst) return undefined;
      isFirst = false;
      const { job } = (await (await next()).json()).data;
      return Response.json(
        { error: { code: 'internal_error', retryable, details: { job } } },
        { status: 500 },
      );
    });
    const key = await order('a');
    await sume.finish(await accepted(key));
    expect(await receiver.waitFor(key)).toMatchObject({ state: 'done' });
    expect([handled, sume.billed()]).toMatchObject([[{ type: 'job.completed', meta: { order: 'a' } }], 1]);
  },
);

test("a conflict that names the other request's job leaves that job's result alone", async () => {
  const { sume, receiver, order, reaches, expected } = await setUpOrders();
  const other = await expected('job', undefined, 'theirs');
  sume.intercept(() => conflict({ job: { id: other.request_id, status: 'failed' } }));
  await reaches(await order('a'), { state: 'dead' });
  expect(await receiver.inbox.get(other.key)).toMatchObject({ state: 'expected', meta: 'theirs' });
});

test('a submission that is retried and dies again during its onDead is refunded once', async () => {
  const { refunds, slow, refund } = slowRefund();
  const { sume, receiver, order, reaches } = await setUpOrders('memory', { onDead: refund });
  sume.intercept(() => conflict());
  const key = await order('a');
  await expect.poll(() => refunds).toHaveLength(1);
  await receiver.inbox.retry(key);
  await sleep(300);
  slow.open();
  await reaches(key, { state: 'dead' });
  await reaches(`ondead:${key}`, { state: 'done' });
  expect(refunds).toHaveLength(1);
});

test("a dead submission's job that was polled before it was linked waits for onDead, and is refunded once", async () => {
  const { refunds, slow, refund } = slowRefund();
  const options = { onDead: refund, handlers: { job: refund }, retry: { attempts: 1 } };
  const { sume, receiver, order, reaches, loseReply } = await setUpOrders('memory', options);
  const lost = loseReply((request) => (isSend(request) ? refusal(500) : undefined));
  await order('a');
  await expect.poll(() => refunds).toHaveLength(1);
  // As discovery would.
  const key = await receiver.expectJob({ id: lost.id });
  await receiver.inbox.retry(key);
  await reaches(key, { lastError: expect.stringContaining('no result') });
  await sume.finish(lost.id, 'failed');
  await reaches(key, { meta: { order: 'a' } });
  await sleep(300);
  slow.open();
  await reaches(key, { state: 'done' });
  expect(refunds).toHaveLength(1);
});

test('onDead waits while its submission is being sent again, so a second death refunds once', async () => {
  const { refunds, slow, refund } = slowRefund();
  const onDead = vi.fn(refund).mockRejectedValueOnce(new RetryAfterError(60_000));
  const { sume, receiver, order, reaches } = await setUpOrders('memory', { onDead });
  sume.intercept(() => conflict());
  const key = await order('a');
  await reaches(`ondead:${key}`, { state: 'pending', attempts: 1 });
  const reply = gate();
  const resend = vi.fn(() => reply.opened.then(() => conflict()));
  sume.intercept(resend);
  await receiver.inbox.retry(key);
  await expect.poll(() => resend).toHaveBeenCalled();
  await receiver.inbox.retry(`ondead:${key}`);
  await sleep(300);
  reply.open();
  await reaches(key, { state: 'dead' });
  slow.open();
  await reaches(`ondead:${key}`, { state: 'done' });
  expect(refunds).toHaveLength(1);
});
