import { PermanentError } from '@org/sume-core';
import { jobCompleted, runCompleted, signedRequest } from '@org/sume-testing';
import { describe, expect, test } from 'vitest';
import { STORES } from '../support/stores.ts';
import { app, cli, cliJson, SECRET } from './support.ts';

/** An app whose handler fails for good until `fix` is called. */
async function brokenApp(kind, bodies, message = 'bucket is missing') {
  let isBroken = true;
  const fallback = () => {
    if (isBroken) throw new PermanentError(message);
  };
  const { receiver, flags, env } = await app({ kind, handlers: { fallback } });
  await Promise.all(bodies.map((body) => receiver.receive(signedRequest(body, { secret: SECRET }))));
  await receiver.drain();
  return {
    receiver,
    text: (...args) => cli(['inbox', ...args, ...flags], env),
    json: (...args) => cliJson(['inbox', ...args, ...flags], env),
    fix() {
      isBroken = false;
    },
  };
}

describe.each(STORES)('on %s', (kind) => {
  test('a dead event is found, explained, retried and done, and looking claims nothing', async () => {
    const body = jobCompleted({ id: 'job_1' });
    const { receiver, text, json, fix } = await brokenApp(kind, [body]);
    expect((await text('list', '--state', 'dead')).stdout).toMatch(
      /job:job_1 +dead +job.completed +1 .*bucket is missing/,
    );
    expect(await json('show', 'job_1')).toMatchObject({ state: 'dead', event: { body } });
    fix();
    expect(await json('retry', 'job_1')).toMatchObject({ exit: 0, changed: 1 });
    expect((await json('stats')).counts).toMatchObject({ pending: 1, dead: 0 });
    await receiver.drain();
    expect(await receiver.inbox.get('job:job_1')).toMatchObject({ state: 'done', attempts: 1 });
    expect(await json('retry', 'job:job_1', 'nothing')).toMatchObject({
      exit: 1,
      skipped: [{ reason: 'is done' }, { reason: 'is not in this inbox' }],
    });
  });

  test('a bulk retry takes every page of matches, and nothing else', async () => {
    const jobs = Array.from({ length: 1_050 }, () => jobCompleted({ artifacts: [] }));
    const { receiver, json } = await brokenApp(kind, [runCompleted(), ...jobs]);
    expect(await json('retry', '--state', 'dead,lost', '--type', 'job', '--since', '1h')).toMatchObject({
      exit: 0,
      changed: 1_050,
    });
    expect(await receiver.inbox.stats()).toMatchObject({ pending: 1_050, dead: 1 });
  });
});

test('a list goes on from its cursor, and filters by time', async () => {
  const { json } = await brokenApp('sqlite', [jobCompleted(), jobCompleted(), jobCompleted()]);
  const first = await json('list', '--limit', '2');
  const rest = await json('list', `--cursor=${first.cursor}`);
  expect([first.items.length, rest.items.length, rest.cursor]).toEqual([2, 1, null]);
  expect(new Set([...first.items, ...rest.items].map((item) => item.key)).size).toBe(3);
  expect((await json('list', '--until', '1h')).items).toEqual([]);
});

test('a bulk discard changes nothing until it is confirmed', async () => {
  const { receiver, text, json } = await brokenApp('sqlite', [jobCompleted(), jobCompleted()]);
  expect((await text('discard', '--state', 'dead')).code).toBe(2);
  expect(await json('discard', '--state', 'dead', '--dry-run')).toMatchObject({ matched: 2, changed: 0 });
  expect((await receiver.inbox.stats()).dead).toBe(2);
  expect((await text('discard', '--state', 'dead', '--yes')).stdout).toBe('Discarded 2 of 2.\n');
  expect((await receiver.inbox.stats()).discarded).toBe(2);
});

test('an id that names nothing exits with 1, and one that names two events is refused', async () => {
  const { text } = await brokenApp('sqlite', [jobCompleted({ id: 'x' }), runCompleted({ id: 'x' })]);
  expect(await text('show', 'y')).toMatchObject({ code: 1, stdout: '' });
  expect(await text('discard', 'x')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('job:x or run:x'),
  });
});

test("an event's text cannot drive the terminal, and JSON keeps its meaning", async () => {
  const hostile = '\x1b[2J\x9b31m\r\nforged\u202E\x07';
  const body = { ...jobCompleted({ id: 'j\u202E' }), hostile };
  const { text } = await brokenApp('sqlite', [body], hostile);
  const outputs = [
    await text('list'),
    await text('show', 'j\u202E'),
    await text('show', 'j\u202E', '--json'),
  ];
  for (const { stdout } of outputs) {
    expect(stdout).toContain('\\u001b[2J');
    expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202E]/u);
    expect(stdout).not.toMatch(/^forged/m);
  }
  expect(JSON.parse(outputs[2].stdout)).toMatchObject({ lastError: hostile, event: { body } });
});

test('a body too deep to format can still be read exactly', async () => {
  const body = `{ "request_id": "deep", "x": ${'['.repeat(100_000)}${']'.repeat(100_000)} }`;
  const { text } = await brokenApp('sqlite', [body]);
  expect(await text('show', 'deep')).toMatchObject({ code: 2, stderr: expect.stringContaining('--raw') });
  expect((await text('show', 'deep', '--raw')).stdout).toBe(body);
});
