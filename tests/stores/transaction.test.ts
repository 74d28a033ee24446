import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { gate, testReceiver } from '../support/receiver.ts';
import { sql } from '../support/servers.ts';
import { freshStore, STORES } from '../support/stores.ts';

describe.each(STORES.filter((kind) => kind !== 'redis'))('%s', (kind) => {
  /** A receiver, and a table of the app's in the same database. */
  async function setUp(job) {
    const target = freshStore(kind);
    const table = `effects_${randomUUID().slice(0, 8)}`;
    const write = (client, id) =>
      client[kind === 'sqlite' ? 'exec' : 'query'](`INSERT INTO ${table} VALUES ('${id}')`);
    const handlers = { job: (event, ctx) => job(ctx, (client) => write(client, event.id)) };
    const tested = testReceiver({ ...target, handlers, retry: { attempts: 2, baseMs: 1 } });
    await tested.receiver.start();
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

  test('the writes and the completion commit together, for many events at once', async () => {
    const { receiver, deliver, effects } = await setUp((ctx, write) => ctx.transaction(write));
    const ids = Array.from({ length: 200 }, (_, index) => `${index}`);
    await Promise.all(ids.map(deliver));
    await expect.poll(() => receiver.inbox.stats()).toMatchObject({ done: 200, running: 0 });
    expect((await effects()).sort()).toEqual(ids.sort());
  });

  test('a throw inside rolls the writes back, and the retry makes them once', async () => {
    const { deliver, reaches, effects } = await setUp((ctx, write) =>
      ctx.transaction((client) => {
        const check = () => ctx.attempt > 1 || expect.unreachable('boom');
        const written = write(client);
        return written instanceof Promise ? written.then(check) : check();
      }),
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

  test('a transaction that the handler forgot to await still decides the outcome', async () => {
    const { deliver, reaches } = await setUp((ctx) => void ctx.transaction(() => expect.unreachable('boom')));
    await deliver('a');
    await reaches('job:a', { state: 'dead', lastError: expect.stringContaining('boom') });
  });

  test('a worker whose lease was taken commits nothing', async () => {
    const { open, opened } = gate();
    const { deliver, reaches, effects, logs, run, target } = await setUp((ctx, write) =>
      opened.then(() => ctx.transaction(write)),
    );
    await deliver('a');
    await reaches('job:a', { state: 'running' });
    await run(
      `UPDATE ${kind === 'postgres' ? 'sume.' : ''}sume_events SET token = 1 WHERE name = '${target.name}'`,
    );
    open();
    await expect.poll(() => logs.map((line) => line.code)).toEqual(['handler_failed', 'lease_lost']);
    await reaches('job:a', { state: 'running', lastError: null });
    expect(await effects()).toEqual([]);
  });

  test('a function that ends the transaction itself does not complete the event', async () => {
    const { deliver, reaches } = await setUp((ctx) =>
      ctx.transaction((client) => client[kind === 'sqlite' ? 'exec' : 'query']('ROLLBACK')),
    );
    await deliver('a');
    await reaches('job:a', {
      state: 'dead',
      lastError: expect.stringContaining('must not commit or roll back'),
    });
  });

  if (kind !== 'sqlite') return;

  test.each([
    ['an async function', (write) => async (db) => write(await db)],
    ['a function that returns a promise', (write) => (db) => sleep(5).then(() => write(db))],
  ])('%s is refused, and writes nothing', async (_name, wrap) => {
    const { deliver, reaches, effects } = await setUp((ctx, write) => ctx.transaction(wrap(write)));
    await deliver('a');
    await reaches('job:a', { state: 'dead', lastError: expect.stringContaining('synchronous') });
    await sleep(30);
    expect(await effects()).toEqual([]);
  });
});
