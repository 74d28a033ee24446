import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { text } from 'node:stream/consumers';
import { planOutage, retrySchedule } from '@org/sume-core';
import { expect, test } from 'vitest';
import { cli, cliJson, listen, saved, scratchPath, start } from './support.ts';

test('schedule draws both schedules, with no colour in a pipe', async () => {
  const { stdout } = await cli(['schedule']);
  expect(stdout).toMatch(/^10 +30s +4m 30s +1h +3h 3m 30s$/m);
  expect(stdout).toMatch(/^runs +[#|-]{61} 3h 3m 30s$/m);
  expect(stdout).not.toContain('\x1b');
});

test('schedule takes Retry-After', async () => {
  const { run } = await cliJson(['schedule', '--retry-after', '1800']);
  expect(run).toEqual(retrySchedule('run', { retryAfterSeconds: 1800 }));
});

test('plan says that 20 minutes costs jobs a sweep, and runs nothing', async () => {
  expect((await cli(['plan', '20m'])).stdout).toMatch(
    /Jobs +need a sweep.*15m 30s.*\nRuns +recover.*attempt 7/,
  );
  expect(await cliJson(['plan', '1.5h 30 sec'])).toEqual({ exit: 0, ...planOutage(5430) });
});

test('--help exits with 0', async () => {
  expect(await cli(['--help'])).toMatchObject({ code: 0, stdout: expect.stringContaining('SUME_STORE') });
});

test('a reader that has gone causes no crash', async () => {
  const child = start(['schedule']);
  child.stdout.destroy();
  expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
});

test.each([
  ['with a unit', ['plan', '20']],
  ['with a unit', ['plan', '500ms']],
  ['with its zone', ['inbox', 'list', '--since', '2026-03-01T09:30']],
  ['with its zone', ['inbox', 'list', '--since', '2026-02-30']],
  ['--store or SUME_STORE', ['inbox', 'stats']],
  ['is for a redis store', ['inbox', 'stats', '--store', 'sume.db', '--prefix', 'x']],
  ['give keys, or a filter', ['inbox', 'retry']],
  ['--search is empty', ['inbox', 'discard', '--state', 'dead', '--search', '', '--yes']],
  ['SUME_API_KEY is not set', ['redeliver', 'job_1']],
  ['Cannot read missing.env', ['schedule', '--dotenv', 'missing.env']],
  ['UTF-8', ['schedule', '--dotenv', saved(Buffer.from('\uFEFFSUME_STORE=x', 'utf16le'))]],
  ['For a body alone', ['verify', saved('{"event":"job.completed"}')]],
])('a mistake exits with 2 and says "%s"', async (cause, args) => {
  expect(await cli([...args, '--json'])).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test.each([
  ['in SUME_STORE', ['inbox', 'stats', '--store', 'redis://:hunter2@127.0.0.1:0'], {}],
  ['in SUME_STORE', ['inbox', 'stats', '--store', 'postgres://127.0.0.1:0/db?password=hunter2'], {}],
  ['must be a SQLite path', ['inbox', 'stats'], { SUME_STORE: 'mysql://app:hunter2@127.0.0.1:0/db' }],
  ['must be a SQLite path', ['inbox', 'stats'], { SUME_STORE: 'user=app password=hunter2' }],
  ['user name or password', ['send', 'http://app:hunter2@127.0.0.1:0/'], {}],
])('a misplaced password is refused and never printed (%#)', async (cause, args, env) => {
  const { code, stdout, stderr } = await cli(args, env);
  expect([code, stderr]).toEqual([2, expect.stringContaining(cause)]);
  expect(stdout + stderr).not.toContain('hunter2');
});

test('a mistyped SQLite path is an error, and creates nothing', async () => {
  const path = scratchPath();
  expect(await cli(['inbox', 'list', '--store', path])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(path),
  });
  expect(existsSync(dirname(path))).toBe(false);
});

test.each(['postgres', 'redis'])(
  'a server that is not %s is named as the fault, without its password',
  async (kind) => {
    const { host } = new URL(await listen(() => {}));
    const { code, stderr } = await cli(['inbox', 'stats'], { SUME_STORE: `${kind}://app:hunter2@${host}` });
    expect([code, stderr]).toEqual([2, expect.stringContaining(`Cannot open the ${kind} store`)]);
    expect(stderr).not.toContain('hunter2');
  },
);
