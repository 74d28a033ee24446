import { jobCompleted } from '@org/sume-testing';
import { Hono } from 'hono';
import { expect, test } from 'vitest';
import { testReceiver } from './support/app.js';
import { PATH, signed } from './support/client.js';

const requestOf = (body) => new Request(`http://127.0.0.1${PATH}`, signed(body));

test('a process frozen after the response has stored the event, and another one drains it', async () => {
  const frozen = testReceiver({ worker: false });
  const job = jobCompleted();
  expect((await frozen.receiver.fetch(requestOf(job))).status).toBe(200);

  const cron = testReceiver({ worker: false, store: frozen.options.store });
  expect(await cron.receiver.drain()).toMatchObject({ processed: 1, timedOut: false });
  expect(cron.events).toMatchObject([{ id: job.job_id }]);
  expect(frozen.events).toEqual([]);
});

test('a drain given to waitUntil settles only once the event is done', async () => {
  const { receiver } = testReceiver({ worker: false });
  const app = new Hono().post(PATH, async (c) => {
    const response = await receiver.fetch(c.req.raw);
    c.executionCtx.waitUntil(receiver.drain());
    return response;
  });
  const pending = [];
  const response = await app.fetch(
    requestOf(jobCompleted()),
    {},
    { waitUntil: (work) => pending.push(work) },
  );
  expect(response.status).toBe(200);
  await Promise.all(pending);
  expect(await receiver.inbox.stats()).toMatchObject({ done: 1, pending: 0, running: 0 });
});

test('a request whose body was already read gets a 500', async () => {
  const request = requestOf(jobCompleted());
  await request.json();
  const response = await testReceiver().receiver.fetch(request);
  expect([response.status, await response.json()]).toEqual([500, { error: 'body_consumed' }]);
});
