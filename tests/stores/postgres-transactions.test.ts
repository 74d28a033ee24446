import { AsyncLocalStorage } from 'node:async_hooks';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { postgresStore } from '@org/sume-postgres';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { has } from '../support/binaries.ts';
import { gate } from '../support/receiver.ts';
import { createDatabase, sql } from '../support/servers.ts';
import {
  appPool,
  begin,
  event,
  expectation,
  ids,
  never,
  openSession,
  request,
  step,
  submission,
  unique,
  update,
} from './postgres-support.ts';

const url = inject('shared').postgres;

/** A session with the running event `job:a`, and a table of the app's. */
async function setUp(source = url) {
  const [name, table] = [unique(), unique()];
  await sql(url, `CREATE TABLE ${table} ()`);
  const session = await openSession(postgresStore(source), { name });
  await session.insert([event('job:a')]);
  const write = (client) => client.query(`INSERT INTO ${table} DEFAULT VALUES`);
  return { name, table, session, write, writes: async () => (await sql(url, `TABLE ${table}`)).length };
}

describe.runIf(has('postgres'))('postgres', () => {
  test('a throw inside a transaction rolls it back, and the connection is used again', async () => {
    const pool = appPool({ max: 1 });
    const { session, write, writes } = await setUp(pool);
    const backends = new Set();
    for (const fail of [() => expect.unreachable(), (client) => client.query('SELECT 1 / 0')]) {
      const fn = (client) => write(client).then(() => backends.add(client.processID) && fail(client));
      await expect(session.transaction(fn, step('job:a'), never)).rejects.toThrow();
    }
    await session.transaction((client) => backends.add(client.processID), step('job:a'), never);
    expect(backends.size).toBe(1);
    expect(await writes()).toBe(0);
  });

  test('a write that comes after a throw or a ROLLBACK is refused, not committed by itself', async () => {
    const { session, write, writes } = await setUp();
    let kept: unknown;
    const keep = (client) => {
      kept = client;
      throw new Error('boom');
    };
    await expect(session.transaction(keep, step('job:a'), never)).rejects.toThrow('boom');
    await expect(write(kept)).rejects.toMatchObject({ code: 'transaction_invalid' });
    const afterRollback = (client) => client.query('ROLLBACK').then(() => write(client));
    await expect(session.transaction(afterRollback, step('job:a'), never)).rejects.toMatchObject({
      code: 'transaction_invalid',
    });
    expect(await writes()).toBe(0);
  });

  test("transactions that wait for a connection keep their callers' async contexts, or leave when aborted", async () => {
    const { session } = await setUp(appPool({ max: 2 }));
    const tenant = new AsyncLocalStorage();
    const { open, opened } = gate();
    const run = (id, signal) =>
      tenant.run(id, () =>
        session.transaction(async () => (await opened) ?? tenant.getStore(), step('job:a', id), signal),
      );
    const first = run('first', never);
    await expect(run('aborted', AbortSignal.timeout(20))).rejects.toMatchObject({ name: 'TimeoutError' });
    const rest = ids(8).map((id) => run(id, never));
    open();
    expect(await Promise.all([first, ...rest])).toEqual(['first', ...ids(8)].map((value) => ({ value })));
  });

  test('an acknowledgement takes one round trip, and a transaction, a step and a submission two of their own', async () => {
    const pool = appPool({ max: 2 });
    let trips = 0;
    pool.on('connect', ({ connection }) => connection.on('readyForQuery', () => trips++));
    const { session } = await setUp(pool);
    const tx = await pool.connect();
    await tx.query('BEGIN');
    const count = async (call) => {
      trips = 0;
      await call();
      return trips;
    };
    const counts = [
      await count(() => session.insert([event('job:b')])),
      await count(() => session.transaction(() => {}, step('job:a'), never)),
      await count(() => session.join(tx).step(step('job:b'), async () => '1')),
      await count(() => session.join(tx).submit(submission('submit:a'))),
    ];
    tx.release(true);
    expect(counts).toEqual([1, 2, 2, 2]);
  });

  test("eight open transactions of the app's, each with a step and a submission, hold up no other write", async () => {
    const session = await openSession();
    const keys = ids(8).map((id) => `job:${id}`);
    await session.insert(keys.map((key) => event(key)));
    const clients = await Promise.all(keys.map(() => begin()));
    for (const [index, tx] of clients.entries()) {
      await session.join(tx).step(step(keys[index]), async () => '1');
      await session.join(tx).submit(submission(`submit:${index}`));
    }
    // No counter and no event's row is locked, whichever connection asks.
    const locked = await sql(
      url,
      `SELECT DISTINCT relation::regclass::text, mode FROM pg_locks WHERE pid = ANY ($1)
       AND relation IN ('sume.sume_counters'::regclass, 'sume.sume_names'::regclass)`,
      [clients.map((client) => client.processID)],
    );
    expect(locked).toEqual([]);
    // The transactions stay open until these have answered, so a call that waited for one would time out.
    await session.insert([...keys, 'job:new'].map((key) => event(key)));
    await session.submit([submission('submit:other')]);
    const renewals = keys.map((key) => update(key, { state: 'running', dueInMs: 60_000 }));
    const { applied, claimed } = await session.commit(renewals, [request('submissions')]);
    expect(applied).toEqual(keys.map(() => true));
    expect(claimed[0].claims).toMatchObject([{ key: 'submit:other' }]);
    await Promise.all(clients.map((client) => client.query('COMMIT')));
    expect((await session.summary()).counts.submission).toMatchObject({ pending: 8, running: 1 });
  });

  test('serializable transactions with unrelated steps and submissions all commit', async () => {
    const session = await openSession(postgresStore(url, { schema: unique() }));
    // PostgreSQL tracks reads by index page. With one page in all, a submission would meet every claim.
    await session.insert(ids(500).map((id) => event(`job:${id}`)));
    const clients = await Promise.all(ids(4).map(() => begin(url, 'serializable')));
    const { open, opened } = gate();
    const begun = new Set();
    const run = async (tx) => {
      if (begun.add(tx).size === clients.length) open();
      return opened.then(() => '1');
    };
    await Promise.all(clients.map((tx, id) => session.join(tx).step(step(`job:${id}`), () => run(tx))));
    await Promise.all(clients.map((tx, id) => session.join(tx).submit(submission(`submit:${id}`))));
    for (const tx of clients) expect(await tx.query('COMMIT')).toMatchObject({ command: 'COMMIT' });
  });

  test("the wait for a frozen attempt's record ends, for every kind of call, and other records are not blamed", async () => {
    const { session } = await setUp();
    await session.join(await begin()).step(step('job:a'), async () => null);
    const record = (name) => ({ ...step('job:a', name), result: null });
    const calls = await Promise.allSettled([
      session.join(await begin()).step(step('job:a'), expect.unreachable),
      session.transaction(expect.unreachable, step('job:a'), never),
      session.writeSteps([record('refund')]),
      session.writeSteps([record('other'), record('refund')]),
    ]);
    expect(calls.map(({ reason }) => reason.code)).toEqual([
      'step_busy',
      'step_busy',
      'step_busy',
      'row_rejected',
    ]);
  });

  test('a step works in a transaction that has made its constraints immediate', async () => {
    const { session } = await setUp();
    const tx = await begin();
    await tx.query('SET CONSTRAINTS ALL IMMEDIATE');
    expect(await session.join(tx).step(step('job:a'), async () => '7')).toBe('new');
    await tx.query('COMMIT');
    expect(await session.readSteps([step('job:a')])).toEqual([{ result: '7' }]);
  });

  test('a process that freezes in a transaction loses its locks, and one that is only slow does not', async () => {
    const { name, table, session, write, writes } = await setUp();
    await session.insert(
      ['job:frozen', 'job:slow'].map((key) => event(key, { lease: { token: 1, leaseMs: 1 } })),
    );
    const script = `
      import { postgresStore } from '@org/sume-postgres';
      const session = await postgresStore('${url}').open({ name: '${name}' });
      const freeze = (client) => client.query('INSERT INTO ${table} DEFAULT VALUES').then(() => {
        console.log('in');
        process.kill(process.pid, 'SIGSTOP');
      });
      await session.transaction(freeze, ${JSON.stringify(step('job:frozen'))}, new AbortController().signal);`;
    const child = spawn(process.execPath, ['--input-type=module', '-e', script], {
      cwd: import.meta.dirname,
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    await once(child.stdout, 'data');
    await session.transaction((client) => sleep(6_000).then(() => write(client)), step('job:slow'), never);
    expect(await session.transaction(write, step('job:frozen'), never)).toHaveProperty('value');
    expect(await writes()).toBe(2);
  });

  test('commits, inserts and expectations that meet on their keys never deadlock, and lose no meta', async () => {
    // The store would retry a deadlock. With this setting one ends in a timeout instead.
    const own = await createDatabase(url);
    const session = await openSession(
      postgresStore(appPool({ connectionString: own, options: '-c deadlock_timeout=1h' })),
    );
    for (const round of ids(25)) {
      const keys = ids(40).map((id) => `job:${round}-${id}`);
      const shuffled = (list) => list.toSorted(() => Math.random() - 0.5);
      const some = (every) => keys.filter((_, index) => index % every === 0);
      await session.expect(some(3).map((key) => expectation(key, null)));
      await session.insert(some(5).map((key) => event(key)));
      await session.submit(keys.map((key) => submission(`submit:${key}`)));
      await session.commit([], [request('submissions')]);
      const accepted = keys.map((key) =>
        update(`submit:${key}`, { followUps: { expectation: expectation(key, `"${key}"`) } }),
      );
      const renewals = some(5).map((key) => update(key, { state: 'running', dueInMs: 60_000 }));
      const calls = [
        () => session.commit(shuffled([...accepted.slice(0, 20), ...renewals]), []),
        () => session.commit(shuffled([...accepted.slice(20), ...renewals]), []),
        () => session.insert(shuffled(keys).map((key) => event(key))),
        () => session.insert(shuffled(keys).map((key) => event(key))),
        () => session.expect(shuffled(keys).map((key) => expectation(key, null))),
      ];
      await Promise.all(shuffled(calls).map((call) => call()));
      const rows = await session.get(keys);
      expect(rows.filter(({ key, meta, state }) => meta === `"${key}"` && state === 'running')).toHaveLength(
        40,
      );
    }
    expect((await session.summary()).counts.event).toMatchObject({ running: 1000, expected: 0 });
  });
});
