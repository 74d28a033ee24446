import { jobCompleted, runFailed, testContext, testEvent } from '@org/sume-testing';
import { expect, test, vi } from 'vitest';

test('testEvent gives what a delivery of the body would', () => {
  expect(testEvent(jobCompleted({ id: 'a' }))).toMatchObject({
    key: 'job:a',
    artifacts: [{ type: 'image' }],
  });
  expect(testEvent(runFailed())).toMatchObject({ type: 'run.failed', source: 'webhook' });
});

test('a context that follows another skips the steps that it finished', async () => {
  const download = vi.fn(() => new Date(0));
  const email = vi.fn().mockRejectedValueOnce(new Error('down'));
  const handler = async (ctx) => {
    const savedAt = await ctx.step('download', download, { tx: {} });
    await ctx.step('email', email);
    return [savedAt, ctx.attempt, ctx.meta];
  };
  const first = testContext({ meta: { order: 7 } });
  await expect(handler(first)).rejects.toThrow('down');
  expect(await handler(testContext({ meta: 8, after: first }))).toEqual(['1970-01-01T00:00:00.000Z', 2, 8]);
  expect([download.mock.calls.length, email.mock.calls.length]).toEqual([1, 2]);
});

test('it refuses what a worker would, and gives ctx.transaction the client', async () => {
  const ctx = testContext({ client: 'db' });
  await ctx.step('once', () => {});
  await expect(ctx.step('once', () => {})).rejects.toMatchObject({ code: 'step_invalid' });
  expect(await ctx.transaction((client) => client)).toBe('db');
  await expect(ctx.transaction(() => {})).rejects.toMatchObject({ code: 'transaction_invalid' });
});
