import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openInbox } from '@org/sume-core';
import { sqliteStore } from '@org/sume-sqlite';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { testReceiver } from '../support/receiver.ts';
import { scratchPath } from '../support/stores.ts';

function openBeside(file) {
  mkdirSync(dirname(file), { recursive: true });
  const db = new Database(file);
  onTestFinished(() => void db.close());
  return db;
}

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
    `CREATE TRIGGER no BEFORE INSERT ON sume_events WHEN new.key = 'job:b' BEGIN SELECT RAISE(ABORT, 'no'); END`,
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
