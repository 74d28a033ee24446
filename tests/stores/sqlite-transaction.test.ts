import { AsyncLocalStorage } from 'node:async_hooks';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { scratchPath } from '../support/stores.ts';
import { commitsIn, event, open, openBeside, script } from './sqlite-support.ts';

const KEYS = ['a', 'b', 'c'];
const stepOf = (key) => ({ claim: { key, token: 1 }, owner: key, name: 'refund' });
const refund = (db, key) => db.prepare('INSERT INTO refunds VALUES (?)').run(key).changes;

/** Three running events, and a table of the app's. */
async function setUp() {
  const file = scratchPath();
  const app = openBeside(file).exec('CREATE TABLE refunds (key)');
  const session = await open(file);
  await session.insert(KEYS.map((key) => event(key, { lease: { token: 1, leaseMs: 60_000 } })));
  const transact = (key, fn = (db) => refund(db, key), signal = new AbortController().signal) =>
    session.transaction(fn, stepOf(key), signal);
  const refunds = () => app.prepare('SELECT key FROM refunds ORDER BY key').pluck().all();
  return { file, app, session, transact, refunds };
}

/** Stops the clock that limits a shared transaction, so that a slow machine does not split it. */
async function together(start) {
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  const results = await Promise.allSettled(start());
  clock.mockRestore();
  return results.map(({ reason }) => (reason ? (reason.code ?? reason.message) : 'ok'));
}

test('calls that wait share one commit, each in its own async context', async () => {
  const { file, transact, refunds } = await setUp();
  const tenant = new AsyncLocalStorage();
  const before = commitsIn(readFileSync(`${file}-wal`));
  await together(() =>
    KEYS.map((key) => tenant.run(key, transact, key, (db) => refund(db, tenant.getStore()))),
  );
  expect(commitsIn(readFileSync(`${file}-wal`)) - before).toBe(1);
  expect(refunds()).toEqual(KEYS);
});

describe('between two neighbours, each refund is made once when a function', () => {
  const fail = () => expect.unreachable('boom');
  const ignore = (work) => {
    try {
      work();
    } catch {}
  };
  const thrown = expect.stringContaining('boom');
  const shared = expect.stringContaining('rolled the whole transaction back');
  const conflict = 'INSERT OR ROLLBACK INTO sume_names SELECT * FROM sume_names';

  test.each([
    ['throws', [fail], ['ok', thrown, 'ok'], 'ac'],
    ['commits', ['COMMIT'], ['ok', 'ok', 'ok'], 'abc'],
    ['commits and begins again', ['COMMIT; BEGIN; CREATE TABLE more (id)'], ['ok', 'ok', 'ok'], 'abc'],
    ['commits and throws', ['end', fail], ['ok', 'transaction_invalid', 'ok'], 'abc'],
    ['rolls back', ['ROLLBACK'], ['ok', 'transaction_invalid', 'ok'], 'ac'],
    [
      'hides a rollback and goes on',
      [(db) => ignore(() => db.exec('rollback')), (db) => ignore(() => refund(db, 'b'))],
      ['ok', 'transaction_invalid', 'ok'],
      'ac',
    ],
    [
      'uses a savepoint',
      [(db) => ignore(db.transaction(() => refund(db, 'b') && fail()))],
      ['ok', 'ok', 'ok'],
      'abc',
    ],
    ['makes SQLite roll back', [conflict], [shared, 'SQLITE_CONSTRAINT_PRIMARYKEY', 'ok'], 'c'],
    [
      'makes SQLite roll back and goes on',
      [(db) => ignore(() => db.exec(conflict)), (db) => refund(db, 'b')],
      [shared, 'transaction_invalid', 'ok'],
      'c',
    ],
    ['closes the database', [(db) => db.close()], [shared, 'transaction_invalid', 'ok'], 'c'],
    [
      'leaves an iterator open',
      [(db) => db.prepare('SELECT * FROM refunds').iterate().next()],
      [shared, expect.stringContaining('busy'), 'ok'],
      'c',
    ],
  ])('%s', async (_name, actions, outcomes, refunded) => {
    const { transact, refunds } = await setUp();
    function odd(db) {
      refund(db, 'b');
      for (const action of actions) typeof action === 'string' ? db.exec(action) : action(db);
    }
    expect(await together(() => [transact('a'), transact('b', odd), transact('c')])).toEqual(outcomes);
    expect(refunds()).toEqual([...refunded]);
    await Promise.all(KEYS.map((key) => transact(key)));
    expect(refunds()).toEqual(KEYS);
  });
});

test.each([
  ['commits', "refund(); db.exec('COMMIT')", ['a']],
  ['commits and goes on', "db.exec('COMMIT'); refund()", ['a']],
  ['rolls back and goes on', "run('ROLLBACK'); refund()", []],
  ['rolls back behind a comment', "run('/* orm */ ROLLBACK'); run('BEGIN'); refund(); run('COMMIT')", []],
])('a kill right after a function %s causes no second refund', async (_name, code, beforeRetry) => {
  const { file, transact, refunds } = await setUp();
  const killed = `
    const session = await sqliteStore(file).open(OPTIONS);
    await session.transaction((db) => {
      const run = (sql) => { try { db.exec(sql); } catch {} };
      const refund = () => run("INSERT INTO refunds VALUES ('a')");
      ${code};
      process.kill(process.pid, 'SIGKILL');
    }, ${JSON.stringify(stepOf('a'))}, new AbortController().signal);`;
  expect(spawnSync(process.execPath, script(file, killed), { cwd: import.meta.dirname }).signal).toBe(
    'SIGKILL',
  );
  expect(refunds()).toEqual(beforeRetry);
  await transact('a');
  expect(refunds()).toEqual(['a']);
});

test.each([
  ['an async function', async (db) => refund(await db, 'a')],
  ['a function that returns a promise', (db) => sleep(5).then(() => refund(db, 'a'))],
  // biome-ignore lint/suspicious/noThenProperty: this is how an ORM's query runs when it is awaited
  ['a function that returns a query to await', (db) => ({ then: (done) => done(refund(db, 'a')) })],
])('%s is refused, and writes nothing', async (_name, fn) => {
  const { transact, refunds } = await setUp();
  const refusal = { code: 'transaction_invalid', message: expect.stringContaining('synchronous') };
  await expect(transact('a', fn)).rejects.toMatchObject(refusal);
  await sleep(30);
  expect(refunds()).toEqual([]);
});

test('a call waits for another connection’s lock, unless its signal aborts', async () => {
  const { app, transact, refunds } = await setUp();
  app.exec('BEGIN IMMEDIATE');
  const waiting = transact('a');
  await expect(transact('b', undefined, AbortSignal.timeout(50))).rejects.toMatchObject({
    name: 'TimeoutError',
  });
  app.exec('COMMIT');
  expect(await waiting).toEqual({ value: 1 });
  expect(refunds()).toEqual(['a']);
});
