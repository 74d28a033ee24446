import { json } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { app, cli, cliJson, listen, SECRET, saved } from './support.ts';

describe('send', () => {
  test('a repeated event is stored once and then is a duplicate', async () => {
    const { receiver, url } = await app();
    const sent = await cliJson(['send', url, '--event', 'run.failed', '--id', 'r1', '--repeat', '2']);
    expect(sent.exit).toBe(0);
    expect(sent.deliveries.map(({ detail }) => JSON.parse(detail).result)).toEqual(['stored', 'duplicate']);
    expect((await receiver.inbox.get('run:r1')).type).toBe('run.failed');
  });

  test('a file arrives byte for byte', async () => {
    const { receiver, url } = await app();
    const bytes = Buffer.from('\uFEFF{ "event": "job.completed",\r\n "job_id": "é🎬" }\r\n');
    expect((await cli(['send', url, '--file', saved(bytes)])).code).toBe(0);
    expect(Buffer.from((await receiver.inbox.get('job:é🎬')).rawBody)).toEqual(bytes);
  });

  test.each([
    ['--stale', 'timestamp_outside_window'],
    ['--wrong-secret', 'signature_mismatch'],
  ])('%s is refused, and exits with 1', async (flag, reason) => {
    const { code, stdout } = await cli(['send', (await app()).url, flag]);
    expect(code).toBe(1);
    expect(stdout).toMatch(new RegExp(`401 .*${reason}`));
  });

  test('repeating stops when no answer comes', async () => {
    const url = await listen((request) => request.socket.destroy());
    expect(await cliJson(['send', url, '--repeat', '50'])).toMatchObject({
      exit: 1,
      deliveries: [{ status: null }],
    });
  });

  test('the secret comes from a file saved on Windows, and the environment wins over it', async () => {
    const { url } = await app();
    const args = [
      'send',
      url,
      '--dotenv',
      saved(`\uFEFFSUME_WEBHOOK_SECRET="${SECRET}"\r\n \r\nOTHER=1\r\n`),
    ];
    expect((await cli(args, { SUME_WEBHOOK_SECRET: undefined })).code).toBe(0);
    expect((await cli(args, { SUME_WEBHOOK_SECRET: 'another' })).code).toBe(1);
  });
});

describe('doctor', () => {
  const failed = ({ checks }) => checks.filter((check) => check.result === 'fail').map((check) => check.name);

  test('passes a receiver, reaches no job or run handler, and names what it left', async () => {
    const taken = [];
    const { receiver, url } = await app({ handlers: { fallback: (event) => void taken.push(event.key) } });
    const report = await cliJson(['doctor', url, '--local']);
    await receiver.drain();
    expect([report.exit, failed(report)]).toEqual([0, []]);
    expect(taken.sort()).toEqual(report.keys.sort());
    expect(taken.map((key) => key.split(':')[0])).toEqual(['other', 'other', 'other']);
  });

  test("fails Sume's URL rules and a low body limit", async () => {
    const report = await cliJson(['doctor', (await app({ maxBodyBytes: 100_000 })).url]);
    expect([report.exit, failed(report)]).toEqual([1, ["URL meets Sume's rules", 'accepts a 2 MiB body']]);
  });

  test('fails an endpoint that verifies nothing, and sends it no job or run id', async () => {
    const fields = new Set();
    const url = await listen(async (request, response) => {
      for (const field of Object.keys(await json(request))) fields.add(field);
      response.end();
    });
    expect(failed(await cliJson(['doctor', url, '--local']))).toEqual([
      'refuses an unsigned event',
      'refuses a wrong secret',
      'refuses a changed body',
      'refuses a stale timestamp',
      'refuses a future timestamp',
    ]);
    expect([...fields].sort()).toEqual(['changed', 'event', 'nonce', 'padding', 'text']);
  });

  test('gives no credit to an endpoint that refuses everything', async () => {
    const { checks, exit } = await cliJson(['doctor', (await app({ secret: 'another' })).url, '--local']);
    expect([exit, checks.filter((check) => check.result === 'pass')]).toEqual([1, []]);
  });

  test('reports a redirect and does not follow it', async () => {
    const { receiver, url: location } = await app();
    const url = await listen((_, response) => response.writeHead(308, { location }).end());
    const { code, stdout } = await cli(['doctor', url, '--local']);
    expect(code).toBe(1);
    expect(stdout).toContain(`308 points to ${location}`);
    expect((await receiver.inbox.stats()).pending).toBe(0);
  });
});
