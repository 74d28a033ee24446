import { createHash } from 'node:crypto';
import { parseEvent, verifySignature } from '@org/sume-core';
import { startFakeSume } from '@org/sume-testing';
import { describe, expect, test } from 'vitest';
import { HOUR, setUp } from './fake-sume-rig.ts';

const secondsOf = ({ attempts }) => attempts.map(({ at }) => (at - attempts[0].at) / 1000);
const RUN_SECONDS = [0, 30, 90, 210, 450, 930, 1_890, 3_810, 7_410, 11_010];

describe('deliveries', () => {
  test.each(['completed', 'failed', 'canceled'])('a %s job sends one signed webhook', async (outcome) => {
    const { sume, received, end } = await setUp();
    const { request_id } = await end('job', outcome);
    await sume.advance(4 * HOUR);
    expect(received).toHaveLength(1);
    expect(verifySignature({ secret: sume.secret, ...received[0] }).ok).toBe(true);
    expect(parseEvent(received[0].body)).toMatchObject({ id: request_id, type: `job.${outcome}` });
  });

  test('only completed and failed runs send a webhook', async () => {
    const { sume, received, end } = await setUp();
    for (const outcome of ['completed', 'canceled', 'skipped', 'failed']) await end('run', outcome);
    await sume.advance(4 * HOUR);
    expect(received.map(({ body }) => parseEvent(body).type)).toEqual(['run.completed', 'run.failed']);
  });

  test.each([
    ['job', 500, undefined, [0, 30, 60, 90, 120, 150, 180, 210, 240, 270]],
    ['job', 503, 1_800, [0, 30, 60, 90, 120, 150, 180, 210, 240, 270]],
    ['run', 500, undefined, RUN_SECONDS],
    ['run', 500, 1_800, RUN_SECONDS],
    ['run', 503, 5, RUN_SECONDS],
    ['run', 429, 1_800, [0, 1_800, 3_600, 5_400, 7_200, 9_000, 10_800, 12_720, 16_320, 19_920]],
    ['run', 503, 86_400, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map((hours) => hours * 3_600)],
  ])('a %s answered %i with Retry-After %s keeps to its schedule', async (family, status, after, seconds) => {
    const { sume, end } = await setUp((response) =>
      response.writeHead(status, after && { 'retry-after': after }).end(),
    );
    await end(family);
    await sume.advance(24 * HOUR);
    expect(secondsOf(sume)).toEqual(seconds);
  });

  test('an attempt hours later on its clock is signed with the real time', async () => {
    const { sume, received, end } = await setUp((response) => response.writeHead(500).end());
    await end('run');
    await sume.advance(4 * HOUR);
    expect(verifySignature({ secret: sume.secret, ...received[9] }).ok).toBe(true);
  });

  test('a redirect is a failure and is not followed', async () => {
    const { sume, received, end } = await setUp((response) =>
      response.writeHead(307, { location: '/next' }).end(),
    );
    await end('job');
    expect(received).toHaveLength(1);
    expect(sume.attempts).toMatchObject([{ statusCode: 307, delivered: false }]);
  });

  test('a receiver that never answers costs each attempt ten seconds', async () => {
    const { sume, end } = await setUp(() => {}, { deliveryTimeoutMs: 20 });
    await end('job');
    await sume.advance(80_000);
    expect(secondsOf(sume)).toEqual([0, 40, 80]);
    expect(sume.attempts[0]).toMatchObject({ statusCode: null, error: 'timeout' });
  });

  test('webhook_delivery follows the attempts, and a redelivery after exhaustion uses none', async () => {
    let status = 503;
    const { sume, end, call } = await setUp((response) => response.writeHead(status).end());
    const { request_id, result_url } = await end('run');
    const block = async () => (await call(result_url)).data.webhook_delivery;
    const next_attempt_at = new Date(+sume.now() + 30_000).toISOString();
    expect(await block()).toMatchObject({
      status: 'retrying',
      attempts: 1,
      last_status_code: 503,
      next_attempt_at,
    });
    await sume.advance(4 * HOUR);
    status = 200;
    await call(`/v1/format-runs/${request_id}/webhook/redeliver`, { method: 'POST' });
    expect(sume.attempts[10]).toMatchObject({ attempt: null, delivered: true });
    expect(await block()).toMatchObject({ status: 'exhausted', attempts: 10, next_attempt_at: null });
  });

  test('during a rotation either secret verifies, and afterwards only the new one', async () => {
    const { sume, received, end } = await setUp();
    sume.signWith(['new', sume.secret]);
    await end('job');
    sume.signWith('new');
    await end('job');
    const verdicts = received.map((each) =>
      ['new', sume.secret].map((secret) => verifySignature({ secret, ...each }).ok),
    );
    expect(verdicts).toEqual([
      [true, true],
      [true, false],
    ]);
  });

  test('on real time, work ends by itself as its submission asked', async () => {
    const { sume, received } = await setUp(undefined, { realTime: true, finishAfterMs: 10 });
    sume.submitJob({ fake_outcome: 'failed' });
    await expect.poll(() => received.map(({ body }) => parseEvent(body).type)).toEqual(['job.failed']);
  });

  test('closing ends a delivery in flight and sends no more', async () => {
    const { sume, received, end } = await setUp(() => {});
    const ending = end('job');
    await expect.poll(() => received.length).toBe(1);
    await sume.close();
    await ending;
    await sume.advance(HOUR);
    expect(sume.attempts).toMatchObject([{ error: 'closed' }]);
  });
});

describe('the API', () => {
  const post = (body) => ({ method: 'POST', body: typeof body === 'string' ? body : JSON.stringify(body) });
  const SUBMIT = '/v1/image-router/generate';

  test('a job goes from submission to a file that matches its checksum', async () => {
    const { sume, call } = await setUp();
    const { status, data } = await call(SUBMIT, post({ prompt: 'a kite' }));
    expect(status).toBe(202);
    expect(data).not.toHaveProperty('job_id');
    expect(data.job).toMatchObject({
      id: data.request_id,
      communication_mode: 'webhook',
      input: { prompt: 'a kite' },
    });
    expect((await call(data.status_url)).data).toMatchObject({ status: 'IN_QUEUE', terminal: false });
    expect(await call(data.result_url)).toMatchObject({ status: 409, error: { code: 'job_not_completed' } });

    await sume.finish(data.request_id);
    expect((await call(data.status_url)).data).toMatchObject({ status: 'COMPLETED', result_ready: true });
    const [artifact] = (await call(data.result_url)).data.result.artifacts;
    const bytes = Buffer.from(await (await fetch(artifact.url)).arrayBuffer());
    expect(createHash('sha256').update(bytes).digest('hex')).toBe(artifact.checksum_sha256);
  });

  test('jobs are listed newest first, in pages, and by status', async () => {
    const { sume, call } = await setUp();
    const [first, second, third] = [1, 2, 3].map(() => sume.submitJob().data.request_id);
    await sume.finish(second, 'failed');
    const page = (await call('/v1/jobs?limit=2')).data;
    expect(page.jobs).toMatchObject([{ id: third }, { id: second }]);
    const last = (await call(`/v1/jobs?limit=2&starting_after=${page.next_cursor}`)).data;
    expect(last).toEqual({ jobs: [expect.objectContaining({ id: first })] });
    expect((await call('/v1/jobs?status=failed')).data.jobs).toMatchObject([{ id: second }]);
  });

  test.each([
    ['a wrong key', '/v1/jobs', { headers: { authorization: 'Bearer wrong' } }, 401],
    ['a key in x-api-key as well', '/v1/jobs', { headers: { 'x-api-key': 'any' } }, 401],
    ['an unknown job', '/v1/jobs/job_0', {}, 404],
    ['an unknown parameter', '/v1/jobs?since=1', {}, 400],
    ['a limit over 100', '/v1/jobs?limit=101', {}, 400],
    ['a body that is not JSON', SUBMIT, post('{'), 400],
    ['a webhook URL that is not text', SUBMIT, post({ webhook_url: 7 }), 400],
    ['a webhook URL with credentials', SUBMIT, post({ webhook_url: 'http://a:b@127.0.0.1/' }), 400],
    ['a job that would be skipped', SUBMIT, post({ fake_outcome: 'skipped' }), 400],
  ])('%s is refused in the format of Sume', async (_what, path, init, status) => {
    const { call } = await setUp();
    expect(await call(path, init)).toMatchObject({
      status,
      error: { request_id: expect.stringMatching(/^req_/) },
    });
  });

  test('only a Format run that sent a webhook can be redelivered', async () => {
    const { sume, call, end } = await setUp();
    const agent = sume.submitRun({}, 'agent').data;
    await sume.finish(agent.request_id);
    const redeliver = ({ request_id }) => call(`/v1/format-runs/${request_id}/webhook/redeliver`, post(''));
    expect((await redeliver(agent)).status).toBe(404);
    expect((await redeliver(await end('run', 'skipped'))).status).toBe(409);
  });
});

test('a mistake in using the fake is named at once', async () => {
  const { sume, end } = await setUp();
  await expect(startFakeSume({ realtime: true })).rejects.toThrow('"realtime"');
  await expect(startFakeSume({ secret: ' ' })).rejects.toMatchObject({ code: 'secret_missing' });
  await expect(sume.advance(-1)).rejects.toThrow('advance(ms)');
  await expect(sume.finish((await end('job')).request_id)).rejects.toThrow('already ended');
});
