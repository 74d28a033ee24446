import { createHash } from 'node:crypto';
import { parseEvent } from '@org/sume-core';
import { startFakeSume } from '@org/sume-testing';
import { describe, expect, test } from 'vitest';
import { HOUR, setUp } from './fake-sume-rig.ts';

async function setUpSubmit(options) {
  const rig = await setUp(undefined, options);
  async function submit(key, body = { prompt: 'a kite' }, kind = 'image') {
    const response = await fetch(`${rig.sume.url}/v1/${kind}-router/generate`, {
      method: 'POST',
      headers: { authorization: `Bearer ${rig.sume.apiKey}`, 'idempotency-key': key },
      body: JSON.stringify(body),
    });
    return {
      status: response.status,
      headers: Object.fromEntries(response.headers),
      ...(await response.json()),
    };
  }
  return { ...rig, submit, events: () => rig.received.map(({ body }) => parseEvent(body)) };
}

describe('idempotency keys', () => {
  test('concurrent copies of a request make one job, billed once', async () => {
    const { sume, submit } = await setUpSubmit();
    const replies = await Promise.all([submit('a'), submit('a'), submit('a')]);
    expect(new Set(replies.map(({ data }) => data.request_id)).size).toBe(1);
    expect(replies.map(({ data }) => data.idempotency_hit).sort()).toEqual([false, true, true]);
    await submit('b');
    expect([sume.billed(), sume.billed('a'), sume.billed('c')]).toEqual([2, 1, 0]);
  });

  test('a key with another body or route is a conflict', async () => {
    const { sume, submit } = await setUpSubmit();
    await submit('a');
    const conflict = { status: 409, error: { code: 'idempotency_conflict', retryable: false } };
    expect(await submit('a', { prompt: 'a boat' })).toMatchObject(conflict);
    expect(await submit('a', undefined, 'video')).toMatchObject(conflict);
    expect(sume.billed()).toBe(1);
  });

  test('a forgotten key is billed again, and both jobs are listed with it', async () => {
    const { sume, submit, call } = await setUpSubmit();
    await submit('a');
    sume.forgetKeys();
    await submit('a');
    expect(sume.billed('a')).toBe(2);
    expect((await call('/v1/jobs')).data.jobs.map((job) => job.idempotency_key)).toEqual(['a', 'a']);
  });

  test.each(['', 'é', 'k'.repeat(256)])('a malformed key is refused (%#)', async (key) => {
    const { submit } = await setUpSubmit();
    expect(await submit(key)).toMatchObject({ status: 400, error: { details: { errors: [{}] } } });
  });
});

describe('limits', () => {
  test('a full workspace refuses new jobs until one ends, and still answers a known key', async () => {
    const { sume, submit } = await setUpSubmit({ maxOpenJobs: 1 });
    const { data } = await submit('a');
    expect(await submit('b')).toMatchObject({
      status: 429,
      headers: { 'retry-after': '30' },
      error: { code: 'queue_full', retryable: true },
    });
    expect((await submit('a')).data.idempotency_hit).toBe(true);
    await sume.finish(data.request_id, 'failed');
    expect(sume.openJobs()).toBe(0);
    await submit('b');
    expect([sume.openJobs(), sume.billed(), sume.refunded('a'), sume.refunded('b')]).toEqual([1, 2, 1, 0]);
  });

  test('writes past the limit are refused until the minute ends, and reads are not', async () => {
    const { sume, submit, call } = await setUpSubmit({ writesPerMinute: 2 });
    expect((await submit('a')).headers).toMatchObject({ 'ratelimit-limit': '2', 'ratelimit-remaining': '1' });
    await submit('b');
    await sume.advance(45_000);
    expect(await submit('c')).toMatchObject({
      status: 429,
      headers: { 'retry-after': '15', 'ratelimit-reset': '15', 'ratelimit-remaining': '0' },
      error: { code: 'rate_limited' },
    });
    expect((await call('/v1/jobs')).status).toBe(200);
    await sume.advance(15_000);
    expect((await submit('c')).status).toBe(202);
  });
});

describe('staged refusals', () => {
  test.each([
    [{ status: 503, code: 'provider_capacity_exceeded' }, 202],
    [{ status: 502, code: 'provider_submission_failed', job: 'failed' }, 202],
    [{ status: 502, code: 'provider_submission_failed', retryable: false, job: 'failed' }, 502],
    [{ status: 402, code: 'insufficient_funds' }, 402],
  ])('after %o the same request gets %i', async (refusal, again) => {
    const { sume, submit } = await setUpSubmit();
    sume.refuseNext(refusal);
    const { status, error } = await submit('a');
    expect([status, error.code, error.details?.job.status]).toEqual([
      refusal.status,
      refusal.code,
      refusal.job,
    ]);
    expect([sume.billed(), sume.openJobs()]).toEqual([0, 0]);
    expect((await submit('a')).status).toBe(again);
    expect(sume.billed()).toBe(again === 202 ? 1 : 0);
  });

  test.each([
    [undefined, 0, 0],
    ['before', 1, 1],
    ['after', 0, 1],
  ])(
    "with webhook %s, a refusal's job has sent %i by the reply and %i in all",
    async (webhook, early, all) => {
      const { sume, submit, events } = await setUpSubmit();
      sume.refuseNext({ status: 502, code: 'provider_submission_failed', job: 'failed', webhook });
      const { id } = (await submit('a')).error.details.job;
      expect(events()).toHaveLength(early);
      await sume.advance(HOUR);
      expect(events()).toMatchObject(Array(all).fill({ id, type: 'job.failed' }));
    },
  );

  test('a mistake in a refusal or a limit is named at once', async () => {
    const { sume } = await setUpSubmit();
    expect(() => sume.refuseNext({ status: 200, code: 'x' })).toThrow('status');
    expect(() => sume.refuseNext({ status: 502, code: 'x', webhook: 'before' })).toThrow('`job`');
    await expect(startFakeSume({ maxOpenJobs: 0 })).rejects.toThrow('maxOpenJobs');
  });
});

describe('intercept', () => {
  test('a reply can be lost after the job was billed', async () => {
    const { sume, submit } = await setUpSubmit();
    sume.intercept((_request, next) => next().then(() => Response.error()));
    await expect(submit('a')).rejects.toThrow('fetch failed');
    sume.intercept();
    expect((await submit('a')).data.idempotency_hit).toBe(true);
    expect(sume.billed()).toBe(1);
  });

  test('it sees the whole request, and can send the webhook before the reply', async () => {
    const { sume, submit, events } = await setUpSubmit();
    let seen = {};
    sume.intercept(async (request, next) => {
      seen = request;
      await sume.finish((await (await next()).json()).data.request_id);
    });
    const { data } = await submit('a');
    expect(seen).toMatchObject({ headers: { 'idempotency-key': 'a' }, body: '{"prompt":"a kite"}' });
    expect(data).toMatchObject({ idempotency_hit: false, terminal: false });
    expect(events()).toMatchObject([{ id: data.request_id }]);
  });
});

test("a video job has Sume's type and the metadata, and ends with a video and its poster", async () => {
  const { sume, submit, events, call } = await setUpSubmit();
  await submit('image');
  const { data } = await submit('video', { metadata: { order: 7 } }, 'video');
  expect((await call('/v1/jobs?type=video_generation')).data.jobs).toMatchObject([
    { metadata: { order: 7 } },
  ]);
  await sume.finish(data.request_id);
  const [{ artifacts }] = events();
  expect(artifacts.map(({ type, content_type, stage }) => [type, content_type, stage])).toEqual([
    ['video', 'video/mp4', undefined],
    ['image', 'image/jpeg', 'poster'],
  ]);
  for (const { url, checksum_sha256 } of artifacts) {
    const bytes = Buffer.from(await (await fetch(url)).arrayBuffer());
    expect(createHash('sha256').update(bytes).digest('hex')).toBe(checksum_sha256);
  }
});

test('a run is delivered to its communication.webhook_url', async () => {
  const { sume } = await setUp();
  const other = await startFakeSume();
  const { data } = sume.submitRun({ communication: { mode: 'webhook', webhook_url: `${other.url}/run` } });
  await sume.finish(data.request_id);
  await other.close();
  expect(other.requests).toEqual([{ method: 'POST', path: '/run' }]);
});

test('work that is scheduled out of order happens in order of time', async () => {
  const { sume, end } = await setUp((response) => response.writeHead(500).end(), { finishAfterMs: 45_000 });
  const late = sume.submitJob().data.request_id;
  const early = (await end('job')).request_id;
  await sume.advance(75_000);
  expect(sume.attempts.map(({ id }) => id)).toEqual([early, early, late, early, late]);
});
