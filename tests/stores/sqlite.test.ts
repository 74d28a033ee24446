import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openInbox } from '@org/sume-core';
import { sqliteStore } from '@org/sume-sqlite';
import { jobCompleted } from '@org/sume-testing';
import { expect, test, vi } from 'vitest';
import { testReceiver } from '../support/receiver.ts';
import { scratchPath } from '../support/stores.ts';
import { commitsIn, event, keysIn, open, openBeside, script } from './sqlite-support.ts';

test("it shares a file with the app's tables, and leaves their version alone", async () => {
  const file = scratchPath();
  const db = openBeside(file).exec(
    'CREATE TABLE events (id); INSERT INTO events VALUES (1); PRAGMA user_version = 42',
  );
  expect(await testReceiver({ store: sqliteStore(file) }).deliver('a')).toMatchObject({ result: 'stored' });
  expect(db.prepare('SELECT * FROM events, pragma_user_version, pragma_journal_mode').get()).toEqual({
    id: 1,
    user_version: 42,
    journal_mode: 'wal',
  });
});

test("while another connection holds the write lock, the app's thread and reads go on, and the delivery waits", async () => {
  const file = scratchPath();
  const { receiver, deliver } = testReceiver({ store: sqliteStore(file) });
  await receiver.start();
  const db = openBeside(file).exec('BEGIN IMMEDIATE');
  const answered = vi.fn();
  const answer = deliver('a').finally(answered);
  await sleep(200);
  expect(await receiver.inbox.stats()).toMatchObject({ pending: 0 });
  expect(answered).not.toHaveBeenCalled();
  db.exec('COMMIT');
  expect(await answer).toMatchObject({ result: 'stored' });
});

test('a row that the database rejects does not fail its neighbours', async () => {
  const file = scratchPath();
  const { receiver, deliver } = testReceiver({ store: sqliteStore(file) });
  await receiver.start();
  openBeside(file).exec(
    `CREATE TRIGGER no BEFORE INSERT ON sume_rows WHEN new.key = 'job:b' BEGIN SELECT RAISE(ABORT, 'no'); END`,
  );
  expect((await Promise.all(['a', 'b', 'c'].map(deliver))).map((answer) => answer.status)).toEqual([
    200, 503, 200,
  ]);
  expect(await receiver.inbox.stats()).toMatchObject({ pending: 2 });
});

test('a newer schema is refused', async () => {
  const file = scratchPath();
  await testReceiver({ store: sqliteStore(file) }).receiver.start();
  openBeside(file).exec('UPDATE sume_schema SET version = 99');
  await expect(testReceiver({ store: sqliteStore(file) }).receiver.start()).rejects.toMatchObject({
    code: 'schema_too_new',
  });
});

test('a file that is not a database, or a folder, rejects start and is named', async () => {
  const file = scratchPath('notes.txt');
  mkdirSync(dirname(file));
  writeFileSync(file, 'These are my notes. '.repeat(50));
  for (const path of [file, dirname(file), `${file}/below.db`]) {
    const started = testReceiver({ store: sqliteStore(path) }).receiver.start();
    await expect(started).rejects.toMatchObject({
      code: 'store_misconfigured',
      message: expect.stringContaining(path),
    });
  }
});

test('inspecting creates neither a file nor tables', async () => {
  const file = scratchPath();
  const inspect = () => openInbox({ store: sqliteStore(file) }).stats();
  await expect(inspect()).rejects.toMatchObject({ code: 'store_not_found' });
  expect(existsSync(dirname(file))).toBe(false);
  const db = openBeside(file).exec('CREATE TABLE mine (id)');
  await expect(inspect()).rejects.toMatchObject({ code: 'store_not_found' });
  expect(db.prepare('SELECT name FROM sqlite_schema').pluck().all()).toEqual(['mine']);
});

test('write calls that wait share one commit, and a bad row fails only its own call', async () => {
  const file = scratchPath();
  const session = await open(file);
  const db = openBeside(file).exec(`
    CREATE TRIGGER no BEFORE INSERT ON sume_rows WHEN new.key = 'job:bad' BEGIN SELECT RAISE(ABORT, 'no'); END;
    BEGIN IMMEDIATE`);
  const before = commitsIn(readFileSync(`${file}-wal`));
  const calls = Promise.allSettled([
    session.insert([event('job:a')]),
    session.insert([event('job:b'), event('job:bad')]),
    session.submit([{ key: 'job:c', body: Buffer.from('{}'), meta: null, trace: null, digest: 'c' }]),
  ]);
  // The thread answers this after it has received the writes.
  await session.summary();
  db.exec('ROLLBACK');
  expect((await calls).map(({ reason }) => reason?.code)).toEqual([undefined, 'row_rejected', undefined]);
  expect(commitsIn(readFileSync(`${file}-wal`)) - before).toBe(1);
  expect(await keysIn(file)).toEqual(['job:a', 'job:c']);
  expect((await session.summary()).counts).toEqual({
    event: { pending: 1 },
    submission: { pending: 1 },
    onDead: {},
  });
});

test('a long search lets a write pass, and reads every row once', async () => {
  const file = scratchPath();
  const session = await open(file);
  openBeside(file).exec(`
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 200000)
    INSERT INTO sume_rows (name, key, kind, state, received_at) SELECT 'default', 'job:' || i, 'event', 'done', i FROM n`);
  const found = session.search('job:', 1e6);
  const stored = session.insert([event('run:a')]);
  expect(await Promise.race([found.then(() => 'search'), stored.then(() => 'write')])).toBe('write');
  expect([(await found).length, new Set(await found).size]).toEqual([200_000, 200_000]);
});

test('check fails while the file is locked, and passes afterwards', async () => {
  const file = scratchPath();
  const session = await open(file);
  const db = openBeside(file).exec('BEGIN IMMEDIATE');
  await expect(session.check()).rejects.toThrow('Another connection holds its write lock');
  db.exec('COMMIT');
  expect(await session.check()).toEqual({ unsafe: null });
});

test('110 sessions of one store share one thread, which ends with the last of them', () => {
  const code = `
    let threads = 0, ended = 0;
    process.on('worker', (worker) => { threads += 1; worker.on('exit', () => { ended += 1; }); });
    const store = sqliteStore(file);
    const [last, ...others] = await Promise.all(Array.from({ length: 110 }, (_, n) => store.open({ ...OPTIONS, name: 'n' + n })));
    for (const session of [last, ...others]) session.watch(() => {});
    await Promise.all(others.map((session) => session.close()));
    const { results } = await last.insert([event('job:a')]);
    await last.close();
    console.log([threads, ended, results[0].stored].join(' '));`;
  const options = { cwd: import.meta.dirname, encoding: 'utf8', timeout: 20_000 };
  expect(spawnSync(process.execPath, script(scratchPath(), code), options)).toMatchObject({
    status: 0,
    stdout: '1 1 true\n',
  });
});

test('a file that is deleted under a running receiver shows in health, and later deliveries are kept', async () => {
  const file = scratchPath();
  const { receiver, deliver } = testReceiver({ store: sqliteStore(file) });
  await deliver('before');
  rmSync(file);
  expect(await deliver('after')).toMatchObject({ result: 'stored' });
  const { ok, ready, problems } = await receiver.health();
  expect({ ok, ready }).toEqual({ ok: false, ready: true });
  expect(problems).toContainEqual(
    expect.objectContaining({ code: 'store_unsafe', message: expect.stringContaining(`${file}-recovered-`) }),
  );
  expect(await keysIn(file)).toEqual(['job:after']);
});

test('an erased body is gone from the file itself', async () => {
  const file = scratchPath();
  const { receiver, deliver } = testReceiver({ store: sqliteStore(file) });
  await deliver({ ...jobCompleted({ id: 'a' }), prompt: 'confidential '.repeat(5_000) });
  await receiver.stop();
  expect(readFileSync(file).includes('confidential')).toBe(true);
  await receiver.inbox.erase('job:a');
  expect(readFileSync(file).includes('confidential')).toBe(false);
});
