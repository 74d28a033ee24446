import { RetryAfterError } from '@org/sume-core';
import { describe, expect, test } from 'vitest';
import { gate } from './support/app.js';
import { STORED, send } from './support/client.js';
import { ADAPTERS } from './support/hosts.js';

describe.each(ADAPTERS)('$name', ({ start }) => {
  test('runs several handlers for one key, and retries only the one that failed', async () => {
    const seen = [];
    const billing = (_event, ctx) => seen.push(`billing ${ctx.attempt}`);
    const mail = (_event, ctx) => {
      seen.push(`mail ${ctx.attempt}`);
      if (ctx.attempt === 1) throw new RetryAfterError(1);
    };
    const { url, receiver } = await start({ handlers: { 'job.completed': { billing, mail } } });
    expect(await send(url)).toMatchObject(STORED);
    await expect.poll(() => receiver.inbox.stats()).toMatchObject({ done: 1 });
    expect(seen.toSorted()).toEqual(['billing 1', 'mail 1', 'mail 2']);
  });

  test('with `secret: false`, answers at its path as the app does at any unknown one', async () => {
    const { origin, url } = await start({ secret: false });
    const [ours, unknown] = [await send(url), await send(`${origin}/webhooks/none`)];
    expect(ours.status).toBe(404);
    expect(JSON.stringify(ours.body).replace('/sume', '/none')).toBe(JSON.stringify(unknown.body));
  });
});

test.each(ADAPTERS.filter(({ name }) => /Fastify|Nest/.test(name)))(
  'closing $name aborts a handler after `worker.graceMs`',
  async ({ start }) => {
    const began = gate();
    const steps = [];
    const job = (_event, { signal }) =>
      new Promise((resolve, reject) => {
        // Well inside the default grace period, which would let it finish.
        const timer = setTimeout(() => resolve(steps.push('finished')), 10_000);
        signal.addEventListener('abort', () => {
          clearTimeout(timer);
          steps.push('aborted');
          reject(signal.reason);
        });
        began.release();
      });
    const { app, url } = await start({ handlers: { job }, worker: { graceMs: 20 } });
    await send(url);
    await began.opened;
    await app.close();
    expect(steps).toEqual(['aborted']);
  },
);
