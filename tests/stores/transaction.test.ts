import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { sql as drizzleSql } from 'drizzle-orm';
import { drizzle as drizzleSqlite } from 'drizzle-orm/better-sqlite3';
import { drizzle as drizzlePostgres } from 'drizzle-orm/node-postgres';
import { describe, expect, test } from 'vitest';
import { gate, testReceiver } from '../support/receiver.ts';
import { sql } from '../support/servers.ts';
import { freshStore, STORES } from '../support/stores.ts';

describe.each(STORES.filter((kind) => kind !== 'redis'))('%s', (kind) => {
  const exec = (client, text) => client[kind === 'sqlite' ? 'exec' : 'query'](text);
  /** A function for `ctx.transaction` that takes these steps in order: synchronously on SQLite. */
  const inOrder =
    (...steps) =>
    (client) =>
      steps.reduce(
        (last, step) => (last instanceof Promise ? last.then(() => step(client)) : step(client)),
        undefined,
      );
  const boom = () => expect.unreachable('boom');

  /** A receiver, and a table of the app's in the same database. */
  async function setUp(job) {
    const target = freshStore(kind);
    const table = `effects_${randomUUID().slice(0, 8)}`;
    const insert = (id) => `INSERT INTO ${table} VALUES ('${id}')`;
    const write = (client, id) => exec(client, insert(id));
    const handlers = { job: (event, ctx) => job(ctx, (client) => write(client, event.id), insert(event.id)) };
    const tested = testReceiver({ ...target, handlers, retry: { attempts: 3, baseMs: 1 } });
    await tested.receiver.start();
    // Forget what it logs as it starts.
    tested.logs.length = 0;
    async function run(text) {
      if (kind === 'postgres') return sql(target.location, text);
      const db = new Database(target.location);
      const statement = db.prepare(text);
      const rows = statement.reader ? statement.all() : statement.run();
      db.close();
      return rows;
    }
    await run(`CREATE TABLE ${table} (id text)`);
    return {
      ...tested,
      target,
      run,
      effects: async () => (await run(`SELECT id FROM ${table}`)).map((row) => row.id),
    };
  }

  test('each of many events at once writes once, and ends done', async () => {
    const { receiver, deliver, effects } = await setUp((ctx, write) => ctx.transaction(write));
    const ids = Array.from({ length: 200 }, (_, index) => `${index}`);
    await Promise.all(ids.map(deliver));
    await expect.poll(() => receiver.inbox.stats()).toMatchObject({ done: 200, running: 0 });
    expect((await effects()).sort()).toEqual(ids.sort());
  });

  test('a throw inside rolls the writes back, and the retry makes them once', async () => {
    const { deliver, reaches, effects } = await setUp((ctx, write) =>
      ctx.transaction(inOrder(write, () => ctx.attempt > 1 || boom())),
    );
    await deliver('a');
    await reaches('job:a', { state: 'done', attempts: 2 });
    expect(await effects()).toEqual(['a']);
  });

  test('it runs once, and a throw after it is only logged', async () => {
    const { deliver, reaches, effects, logs } = await setUp((ctx, write) =>
      ctx.transaction(write).then(() => ctx.transaction(write)),
    );
    await deliver('a');
    await expect
      .poll(() => logs)
      .toMatchObject([{ code: 'threw_after_commit', error: expect.stringContaining('runs once') }]);
    await reaches('job:a', { state: 'done', attempts: 1 });
    expect(await effects()).toEqual(['a']);
  });

  describe.each([
    ['at once', () => {}],
    ['after it has failed', () => sleep(100)],
  ])('a transaction that is not awaited, in a handler that returns %s,', (_name, wait) => {
    test('fails the attempt, and the retry writes once', async () => {
      const { deliver, reaches, effects, logs } = await setUp((ctx, write) => {
        ctx.transaction(inOrder(write, () => ctx.attempt > 1 || boom()));
        return wait();
      });
      await deliver('a');
      await reaches('job:a', { state: 'done', attempts: 2 });
      expect(logs).toMatchObject([{ code: 'handler_failed', error: expect.stringContaining('boom') }]);
      expect(await effects()).toEqual(['a']);
    });
  });

  test('a worker whose lease was taken commits nothing', async () => {
    const { open, opened } = gate();
    const { deliver, reaches, effects, logs, run, target } = await setUp((ctx, write) =>
      opened.then(() => ctx.transaction(write)),
    );
    await deliver('a');
    await reaches('job:a', { state: 'running' });
    await run(
      `UPDATE ${kind === 'postgres' ? 'sume.' : ''}sume_rows SET token = 1 WHERE name = '${target.name}'`,
    );
    open();
    await expect.poll(() => logs.map((line) => line.code)).toEqual(['handler_failed', 'lease_lost']);
    await reaches('job:a', { state: 'running', lastError: null });
    expect(await effects()).toEqual([]);
  });

  const statement = (text) => (client) => exec(client, text);
  const inDrizzle = (insert) => (client) =>
    kind === 'sqlite'
      ? drizzleSqlite(client).transaction((tx) => tx.run(drizzleSql.raw(insert)))
      : drizzlePostgres(client).transaction((tx) => tx.execute(drizzleSql.raw(insert)));

  test.each([
    ['commits by itself', (write) => inOrder(write, statement('COMMIT'))],
    ["opens Drizzle's own transaction", (_write, insert) => inDrizzle(insert)],
  ])('a function that %s writes once, and the event is done', async (_name, build) => {
    const { deliver, reaches, effects } = await setUp((ctx, ...rest) => ctx.transaction(build(...rest)));
    await deliver('a');
    await reaches('job:a', { state: 'done', attempts: 1 });
    expect(await effects()).toEqual(['a']);
  });

  test('a function that commits and then throws is dead at once, and a retry does not write again', async () => {
    const { receiver, deliver, reaches, effects } = await setUp((ctx, write) =>
      ctx.transaction(inOrder(write, statement('COMMIT'), boom)),
    );
    await deliver('a');
    await reaches('job:a', { state: 'dead', attempts: 1, lastError: expect.stringMatching(/commit/i) });
    await receiver.inbox.retry('job:a');
    await reaches('job:a', { state: 'done' });
    expect(await effects()).toEqual(['a']);
  });

  test("a throw after Drizzle's own transaction never leads to a second write", async () => {
    const { deliver, reaches, effects } = await setUp((ctx, _write, insert) =>
      ctx.transaction(inOrder(inDrizzle(insert), () => ctx.attempt > 1 || boom())),
    );
    await deliver('a');
    // Drizzle nests in a savepoint on SQLite, and really commits on PostgreSQL.
    await reaches(
      'job:a',
      kind === 'sqlite' ? { state: 'done', attempts: 2 } : { state: 'dead', attempts: 1 },
    );
    expect(await effects()).toEqual(['a']);
  });

  test('a function that rolls back and goes on is dead at once, and writes nothing', async () => {
    const { deliver, reaches, effects } = await setUp((ctx, write) =>
      ctx.transaction(inOrder(write, statement('ROLLBACK'), write)),
    );
    await deliver('a');
    await reaches('job:a', { state: 'dead', attempts: 1, lastError: expect.stringMatching(/roll/i) });
    expect(await effects()).toEqual([]);
  });

  if (kind !== 'sqlite') return;

  test.each([
    ['an async function', (write) => async (db) => write(await db)],
    ['a function that returns a promise', (write) => (db) => Promise.resolve(db).then(write)],
  ])('%s is dead at once, and writes nothing', async (_name, wrap) => {
    const { deliver, reaches, effects } = await setUp((ctx, write) => ctx.transaction(wrap(write)));
    await deliver('a');
    await reaches('job:a', { state: 'dead', attempts: 1, lastError: expect.stringContaining('synchronous') });
    expect(await effects()).toEqual([]);
  });
});
