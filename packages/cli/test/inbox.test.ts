import { jobCompleted, runCompleted } from '@org/sume-testing';
import { expect, test } from 'vitest';
import { onEveryStore } from './every-store.ts';
import { brokenApp, cli, freshSqlite } from './support.ts';

onEveryStore(freshSqlite);

test('a list goes on from its cursor, and filters by time', async () => {
  const { json } = await brokenApp([jobCompleted(), jobCompleted(), jobCompleted()]);
  const first = await json('list', '--limit', '2');
  const rest = await json('list', `--cursor=${first.cursor}`);
  expect([first.items.length, rest.items.length, rest.cursor]).toEqual([2, 1, null]);
  expect(new Set([...first.items, ...rest.items].map((item) => item.key)).size).toBe(3);
  expect((await json('list', '--until', '1h')).items).toEqual([]);
});

test('a bulk discard changes nothing until it is confirmed', async () => {
  const { receiver, text, json } = await brokenApp([jobCompleted(), jobCompleted()]);
  expect((await text('discard', '--state', 'dead')).code).toBe(2);
  expect(await json('discard', '--state', 'dead', '--dry-run')).toMatchObject({ matched: 2, changed: 0 });
  expect((await receiver.inbox.stats()).dead).toBe(2);
  expect((await text('discard', '--state', 'dead', '--yes')).stdout).toBe('Discarded 2 of 2.\n');
  expect((await receiver.inbox.stats()).discarded).toBe(2);
});

test('an id that names nothing exits with 1, and one that names two events is refused', async () => {
  const { text } = await brokenApp([jobCompleted({ id: 'x' }), runCompleted({ id: 'x' })]);
  expect(await text('show', 'y')).toMatchObject({ code: 1, stdout: '' });
  expect(await text('discard', 'x')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('job:x or run:x'),
  });
});

test("an event's text cannot drive the terminal, and JSON keeps its meaning", async () => {
  const hostile = '\x1b[2J\x9b31m\r\nforged\u202E\x07';
  const body = { ...jobCompleted({ id: 'j\u202E' }), hostile };
  const { text } = await brokenApp([body], { message: hostile });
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
  const { text } = await brokenApp([body]);
  expect(await text('show', 'deep')).toMatchObject({ code: 2, stderr: expect.stringContaining('--raw') });
  expect((await text('show', 'deep', '--raw')).stdout).toBe(body);
});

test('a search tells an id that never arrived from one that the filter hides, and marks near matches', async () => {
  const { text, json } = await brokenApp([jobCompleted({ id: 'job_123' }), jobCompleted({ id: 'job_1234' })]);
  expect(await text('list', '--search', 'job_12')).toMatchObject({
    stdout: expect.stringContaining('job:job_123'),
    stderr: expect.stringMatching(/"job_12".*never arrived.*near matches/s),
  });
  await text('discard', 'job_123');
  const filter = ['--search', 'job_123', '--state', 'dead'];
  expect((await text('list', ...filter)).stderr).toBe('job:job_123 is discarded, hidden by your filter.\n');
  expect(await json('discard', ...filter, '--yes')).toMatchObject({ matched: 0, changed: 0 });
});

test('a discard counts by state first, and says what it does to an expectation', async () => {
  const { receiver, text } = await brokenApp([jobCompleted()]);
  await receiver.expectJob({ request_id: 'awaited' });
  expect(await text('discard', '--state', 'dead,expected')).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/Matched 2 rows: (1 (dead|expected)(, )?){2}\..*still handled.*--yes/s),
  });
  expect((await text('list')).stdout).toMatch(/job:awaited +expected .*Z +expected/);
  expect((await text('discard', 'awaited')).stderr).toBe(
    'A discarded expectation is no longer polled. If its webhook comes, it is still handled.\n',
  );
});

test('status passes over a dead event unless it is strict', async () => {
  const { env } = await brokenApp([jobCompleted()]);
  const status = (...flags) => cli(['status', '--name', 'shop', ...flags], env);
  expect(await status()).toMatchObject({ code: 0, stdout: expect.stringContaining('1 dead') });
  expect((await status('--strict')).code).toBe(1);
});
