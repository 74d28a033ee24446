import { jobCompleted, runCompleted, signedRequest, startFakeSume } from '@org/sume-testing';
import { expect, onTestFinished, test } from 'vitest';
import { app, brokenApp, cli, cliJson, type freshSqlite, SECRET } from './support.ts';

/** What depends on the store. It runs here on SQLite, and in tests/cli on PostgreSQL and Redis. */
export function onEveryStore(fresh: typeof freshSqlite) {
  test('a dead event is found, explained, retried and done, and looking claims nothing', async () => {
    const body = jobCompleted({ id: 'job_1' });
    const { receiver, text, json, fix } = await brokenApp([body], { on: fresh() });
    expect((await text('list', '--state', 'dead')).stdout).toMatch(
      /job:job_1 +dead +job.completed +1 .*bucket is missing/,
    );
    expect(await json('show', 'job_1')).toMatchObject({ state: 'dead', event: { body } });
    fix();
    expect(await json('retry', 'job_1')).toMatchObject({ exit: 0, changed: 1 });
    expect((await json('stats')).counts).toMatchObject({ pending: 1, dead: 0 });
    await receiver.drain();
    expect(await receiver.inbox.get('job:job_1')).toMatchObject({ state: 'done', attempts: 1 });
    const { stdout } = await text('show', 'job_1');
    expect(stdout).toMatch(/Arrived by webhook.*Attempt 1 failed.*bucket is missing.*Handled/s);
    expect(stdout).not.toContain('Last error');
    expect(await json('retry', 'job:job_1', 'nothing')).toMatchObject({
      exit: 1,
      skipped: [{ reason: 'is done' }, { reason: 'is not in this inbox' }],
    });
  });

  test('a bulk retry takes every page of matches, and nothing else', async () => {
    const jobs = Array.from({ length: 1_050 }, () => jobCompleted({ artifacts: [] }));
    const { receiver, json } = await brokenApp([runCompleted(), ...jobs], { on: fresh() });
    expect(await json('retry', '--state', 'dead,lost', '--type', 'job', '--since', '1h')).toMatchObject({
      exit: 0,
      changed: 1_050,
    });
    expect(await receiver.inbox.stats()).toMatchObject({ pending: 1_050, dead: 1 });
  });

  test('an order is followed by its idempotency key from submission to handler, and erased', async () => {
    const sume = await startFakeSume({ secret: SECRET });
    onTestFinished(() => sume.close());
    const { receiver, url, flags, env } = await app({
      on: fresh(),
      reconcile: { apiKey: sume.apiKey, baseUrl: sume.url },
      handlers: { job: (_event, ctx) => ctx.step('save', () => 1) },
    });
    sume.deliverTo(url);
    const run = (...args) => cli(['inbox', ...args, ...flags], env);
    const options = { input: { prompt: 'a kite' }, idempotencyKey: 'order-7', meta: { email: 'private' } };
    const key = await receiver.submitJob('/v1/image-router/generate', options);
    expect((await run('list')).stdout).toMatch(/submit:order-7 +pending +submission .* submitted/);
    expect((await run('stats')).stdout).toMatch(/SUBMISSIONS\npending +0 +1/);
    await receiver.drain();
    const { linkedKey } = await receiver.inbox.get(key);
    await sume.finish(linkedKey.slice('job:'.length));
    await receiver.drain();
    expect((await run('show', 'order-7')).stdout).toMatch(
      /Artifact +http.*Submitted.*Accepted by Sume.*Arrived by webhook.*Step "save" finished.*Handled/s,
    );

    expect(await run('erase', 'order-7')).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/result that comes later.*--yes/),
    });
    expect((await receiver.inbox.get(linkedKey)).meta).toEqual(options.meta);
    expect((await run('erase', 'order-7', '--yes')).stdout).toBe('Erased 1 of 1.\n');
    for (const each of [key, linkedKey])
      expect(await receiver.inbox.get(each)).toMatchObject({ isErased: true, meta: undefined });
  });

  test("status names the store, and shows the app's refused key and wrong secret", async () => {
    const sume = await startFakeSume();
    onTestFinished(() => sume.close());
    const on = fresh();
    const reconcile = { apiKey: 'revoked', baseUrl: sume.url, firstPollMs: 0 };
    const { receiver, flags, env } = await app({ on, reconcile });
    expect(await cli(['status', '--strict', ...flags], env)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`No problems.\n\nInbox "${on.name}" in ${on.store.label}`),
    });

    await receiver.receive(signedRequest(jobCompleted(), { secret: 'another' }));
    await receiver.expectJob(sume.submitJob());
    await receiver.drain();
    await receiver.stop();
    expect(await cliJson(['status', ...flags], env)).toMatchObject({
      exit: 1,
      problems: [{ code: 'api_unauthorized' }, { code: 'deliveries_refused', level: 'warning' }],
      refusals: [{ code: 'signature_mismatch', count: 1 }],
    });
    expect((await cli(['status', ...flags], env)).stdout).toMatch(/^error api_unauthorized.*\n.*key/);
  });

  test('a name that does not exist is an error', async () => {
    const { env } = await app({ on: fresh() });
    for (const command of ['ui', 'status']) {
      expect(await cli([command, '--name', 'mistyped'], env)).toMatchObject({
        code: 2,
        stderr: expect.stringMatching(/no Sume inbox named "mistyped"/),
      });
    }
  });
}
