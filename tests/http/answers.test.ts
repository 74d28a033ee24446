import { gzipSync } from 'node:zlib';
import { openInbox } from '@org/sume-core';
import { sqliteStore } from '@org/sume-sqlite';
import { jobCompleted, runCompleted } from '@org/sume-testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scratchPath } from '../support/stores.js';
import { interceptedStore } from './support/app.js';
import { open, PATH, receiptOf, refused, STORED, send, signed } from './support/client.js';
import { ADAPTERS, HOSTS } from './support/hosts.js';

const MIB = 1024 * 1024;

describe.each(HOSTS)('$name', ({ start }) => {
  test('stores and handles a job and a run, and acknowledges a repeat as a duplicate', async () => {
    const { url, events } = await start();
    const [job, run] = [jobCompleted(), runCompleted()];
    expect(await send(url, signed(job))).toMatchObject(STORED);
    expect(await send(url, signed(job))).toMatchObject({ status: 200, body: { result: 'duplicate' } });
    expect(await send(url, signed(run))).toMatchObject(STORED);
    await expect.poll(() => events.map((event) => event.body)).toEqual([job, run]);
  });

  test('has the event in the SQLite file by the time it answers 200', async () => {
    const file = scratchPath('sume.db');
    const { url } = await start({ store: sqliteStore(file), worker: false });
    const job = jobCompleted();
    expect(await send(url, signed(job))).toMatchObject(STORED);
    const inbox = openInbox({ store: sqliteStore(file) });
    onTestFinished(() => inbox.close());
    expect(await inbox.get(`job:${job.job_id}`)).toMatchObject({ state: 'pending', event: { body: job } });
  });

  test('answers at a trailing slash and a query string, with no redirect', async () => {
    const { url } = await start();
    for (const end of ['/', '?from=sume', '/?from=sume']) expect(await send(url + end)).toMatchObject(STORED);
  });

  test('answers 400 to a signed body that is not a JSON object', async () => {
    const { url } = await start();
    for (const body of ['', 'hello', '[]', 'null', '{"cut":']) {
      expect(await send(url, signed(body))).toMatchObject(refused(400, 'body_invalid'));
    }
  });

  test('answers 405 with Allow to every other method', async () => {
    const { url } = await start();
    for (const method of ['GET', 'HEAD', 'PUT', 'PATCH', 'DELETE', 'OPTIONS']) {
      expect(await send(url, { method }), method).toMatchObject({ status: 405, headers: { allow: 'POST' } });
    }
  });

  test('answers 415 to a compressed body, and accepts identity', async () => {
    const { url } = await start();
    const { headers, body } = signed();
    const gzipped = { headers: { ...headers, 'content-encoding': 'gzip' }, body: gzipSync(body) };
    expect(await send(url, gzipped)).toMatchObject(refused(415, 'encoding_unsupported'));
    const identity = { headers: { ...headers, 'content-encoding': 'identity' }, body };
    expect(await send(url, identity)).toMatchObject(STORED);
  });

  test("accepts a body of exactly the default limit, far over the framework's own", async () => {
    const { url } = await start();
    expect(await send(url, signed(receiptOf(4 * MIB)))).toMatchObject(STORED);
  });

  test('answers 413 to one declared byte too many, before any of the body is sent', async () => {
    const { url } = await start();
    const { request, answer } = open(url, {
      headers: { ...signed().headers, 'content-length': 4 * MIB + 1 },
    });
    request.flushHeaders();
    expect(await answer).toMatchObject(refused(413, 'body_too_large'));
  });

  test('answers 413 to one chunked byte too many, without waiting for the end', async () => {
    const { url } = await start({ maxBodyBytes: 1000 });
    const delivery = signed(receiptOf(1001));
    const { request, answer } = open(url, delivery);
    request.write(delivery.body);
    expect(await answer).toMatchObject(refused(413, 'body_too_large'));
  });

  test('stores nothing when the sender hangs up in mid-body, and goes on serving', async () => {
    const { url, receiver, logs } = await start();
    // What did arrive is whole and signed, so taking the hang-up for the end would store it.
    const { headers, body } = signed();
    const { request, answer } = open(url, { headers: { ...headers, 'content-length': body.length + 1 } });
    request.write(body);
    // A later request's answer shows that the server has begun to read this one.
    await send(url, { method: 'GET' });
    request.destroy();
    await expect(answer).rejects.toThrow();
    await expect.poll(() => logs).toContainEqual(expect.objectContaining({ code: 'body_aborted' }));
    expect(await receiver.inbox.stats()).toMatchObject({ pending: 0, running: 0, done: 0 });
    expect(await send(url, { headers, body })).toMatchObject(STORED);
  });

  test('answers 503 with Retry-After while the store fails, then recovers', async () => {
    let isDown = true;
    const { url } = await start({
      store: interceptedStore(() => isDown && Promise.reject(new Error('down'))),
    });
    const delivery = signed();
    expect(await send(url, delivery)).toMatchObject({
      ...refused(503, 'store_unavailable'),
      headers: { 'retry-after': '30' },
    });
    isDown = false;
    expect(await send(url, delivery)).toMatchObject(STORED);
  });

  test('answers 503 with the chosen Retry-After during maintenance', async () => {
    const { url, receiver } = await start();
    receiver.maintenance({ retryAfterSeconds: 1800 });
    expect(await send(url)).toMatchObject({
      ...refused(503, 'maintenance'),
      headers: { 'retry-after': '1800' },
    });
    receiver.maintenance(false);
    expect(await send(url)).toMatchObject(STORED);
  });

  test('answers 503 with Retry-After once stopped', async () => {
    const { url, receiver } = await start();
    await receiver.stop();
    expect(await send(url)).toMatchObject({ ...refused(503, 'stopping'), headers: { 'retry-after': '30' } });
  });

  test('refuses to boot with a misspelt option or handler key', async () => {
    await expect(start({ maxBodySize: 1 })).rejects.toThrow('"maxBodySize"');
    await expect(start({ handlers: { 'job.complete': () => {} } })).rejects.toThrow('"job.complete"');
  });
});

describe.each(ADAPTERS)('$name', ({ start }) => {
  test('answers at `path`, and leaves paths that only resemble it to the app', async () => {
    const { origin } = await start({ path: '/hooks/in/' });
    expect(await send(`${origin}/hooks/in`)).toMatchObject(STORED);
    for (const path of [PATH, '/hooks/inbox', '/hooks/in/more', '/hooks']) {
      expect((await send(origin + path)).status, path).toBe(404);
    }
  });

  test('answers at the root when `path` is a slash', async () => {
    const { origin } = await start({ path: '/' });
    expect(await send(`${origin}/`)).toMatchObject(STORED);
    expect((await send(`${origin}/other`)).status).toBe(404);
  });
});

// These wait for real deadlines, so every host waits at once.
test('every host answers 408 to a stalled upload, and 503 when the store never answers', async () => {
  const answers = HOSTS.map(async ({ name, start }) => {
    const { url } = await start({ store: interceptedStore(() => new Promise(() => {})), worker: false });
    const { request, answer } = open(url, signed());
    request.write('{');
    const [stalled, unanswered] = await Promise.all([answer, send(url)]);
    expect(stalled, name).toMatchObject(refused(408, 'body_timeout'));
    expect(unanswered, name).toMatchObject(refused(503, 'store_unavailable'));
  });
  await Promise.all(answers);
});
