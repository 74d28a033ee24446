import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { postgresSchemaSql, postgresStore } from '@org/sume-postgres';
import { jobFailed, signedRequest, startFakeSume } from '@org/sume-testing';
import { beforeAll, describe, expect, inject, onTestFinished, test, vi } from 'vitest';
import { has } from '../support/binaries.ts';
import { gate, secret, testReceiver } from '../support/receiver.ts';
import { createDatabase, sql, startPgBouncer } from '../support/servers.ts';
import { buildApps, loadApp, ORMS } from './build.ts';

const LEVELS = ['read committed', 'repeatable read', 'serializable'];
const ENDPOINT = '/v1/image-router/generate';
const TABLE = 'CREATE TABLE refunds (id serial PRIMARY KEY, job_id text NOT NULL)';

describe.runIf(has('postgres'))('an ORM', () => {
  const urls = { directly: '', 'through PgBouncer': '', withSchema: '', empty: '' };
  let folder = '';
  let sume: Awaited<ReturnType<typeof startFakeSume>>;

  beforeAll(async () => {
    const server = inject('shared').postgres;
    // The page's receiver has no logger of its own.
    vi.spyOn(console, 'info').mockImplementation(() => {});
    [folder, sume] = await Promise.all([buildApps(), startFakeSume()]);
    urls.directly = await createDatabase(server, TABLE);
    urls.withSchema = await createDatabase(server, `${TABLE}; ${postgresSchemaSql()}`);
    urls.empty = await createDatabase(server, TABLE);
    const bouncer =
      has('pgbouncer') && (await startPgBouncer(Number(new URL(server).port), { default_pool_size: 20 }));
    if (bouncer) urls['through PgBouncer'] = new URL(new URL(urls.directly).pathname, bouncer.url).href;
    return async () => {
      await Promise.all([sume.close(), bouncer ? bouncer.remove() : undefined]);
      rmSync(folder, { recursive: true });
    };
  }, 180_000);

  const routes = has('pgbouncer') ? ['directly', 'through PgBouncer'] : ['directly'];
  describe.each(routes.flatMap((route) => ORMS.map((name) => [name, route])))('%s, %s', (name, route) => {
    const load = (url) => loadApp(folder, name, { DATABASE_URL: url, SUME_WEBHOOK_SECRET: secret });
    let app: Awaited<ReturnType<typeof load>>;
    let orm: (typeof app)['orm'];
    beforeAll(async () => {
      app = await load(urls[route]);
      orm = app.orm;
      return () => Promise.all([app.receiver.stop(), orm.close()]);
    });

    const refunds = async (id) =>
      (await sql(urls.directly, 'SELECT FROM refunds WHERE job_id = $1', [id])).length;

    /** Delivers one event to `handle(ctx, refund)`. `refund(tx, after)` is the step, which calls `after` last. */
    async function handling(handle, options = {}) {
      const id = randomUUID();
      const job = (_event, ctx) =>
        handle(ctx, (tx, after = () => {}) =>
          ctx.step('refund', () => orm.run(tx, `INSERT INTO refunds (job_id) VALUES ('${id}')`).then(after), {
            tx,
          }),
        );
      const tested = testReceiver({
        store: postgresStore(urls[route]),
        name: id,
        handlers: { job },
        retry: { attempts: 3, baseMs: 1 },
        ...options,
      });
      await tested.deliver(id);
      const ends = async (fields) => {
        await tested.reaches(`job:${id}`, fields);
        return refunds(id);
      };
      return { ...tested, id, ends };
    }

    test("the manual's refund is made once, also when its event is handled again", async () => {
      const id = randomUUID();
      await app.receiver.receive(signedRequest(jobFailed({ id }), { secret }));
      expect(await app.receiver.waitFor(`job:${id}`)).toMatchObject({ state: 'done' });
      // As after a crash between the app's commit and the event's outcome.
      const store = await postgresStore(urls.directly).open({ name: 'default', create: false });
      expect(await store.move([`job:${id}`], ['done'], 'pending')).toBe(1);
      await store.close();
      await app.receiver.drain();
      expect(await app.receiver.waitFor(`job:${id}`)).toMatchObject({ state: 'done' });
      expect(await refunds(id)).toBe(1);
    });

    test.each(LEVELS)(
      'at %s, a rollback repeats a step, and a commit keeps it with its result',
      async (level) => {
        const result = { text: "é'?$1\\\u0000", list: [1, null] };
        const seen = [];
        const { ends } = await handling(async (ctx, refund) => {
          await orm.transaction(async (tx) => {
            seen.push(await refund(tx, () => ({ ...result, attempt: ctx.attempt })));
            if (ctx.attempt === 1) throw new Error('before the commit');
          }, level);
          if (ctx.attempt === 2) throw new Error('after the commit');
        });
        expect(await ends({ state: 'done', attempts: 3 })).toBe(1);
        expect(seen).toEqual([1, 2, 2].map((attempt) => ({ ...result, attempt })));
      },
    );

    test('a step that throws cannot commit, even if the app catches its error', async () => {
      const { ends } = await handling((ctx, refund) =>
        orm.transaction((tx) => refund(tx, () => ctx.attempt > 1 || expect.unreachable()).catch(() => {})),
      );
      expect(
        await ends({ state: 'done', attempts: 2, lastError: expect.stringContaining('cannot commit') }),
      ).toBe(1);
    });

    test('a step that failed in a nested transaction can run again, and the outer one commits', async () => {
      const { ends } = await handling((_ctx, refund) =>
        orm.transaction(async (tx) => {
          await expect(orm.nested(tx, (inner) => refund(inner, expect.unreachable))).rejects.toThrow();
          await orm.nested(tx, (inner) => refund(inner));
        }),
      );
      expect(await ends({ state: 'done', attempts: 1 })).toBe(1);
    });

    test('a step that is still running at the COMMIT is not recorded as finished', async () => {
      const [began, committed] = [gate(), gate()];
      const { ends, receiver, id } = await handling(
        (ctx) =>
          orm
            .transaction((tx) => {
              ctx.step('refund', () => began.open() ?? committed.opened, { tx });
              return began.opened;
            })
            .finally(committed.open),
        { retry: { attempts: 1 } },
      );
      await ends({ state: 'dead' });
      expect((await receiver.inbox.get(`job:${id}`)).steps).toEqual([]);
    });

    test("a step and a submission leave the app's settings as they were, and commit with it", async () => {
      const SETTINGS = `SELECT current_setting('lock_timeout') AS wait, current_setting('search_path') AS path, current_setting('enable_seqscan') AS scan`;
      const options = { input: { prompt: "é'?" }, idempotencyKey: randomUUID(), meta: { order: 7 } };
      const seen = [];
      const { receiver, ends } = await handling(
        (ctx, refund) =>
          orm.transaction(async (tx) => {
            await orm.run(
              tx,
              `SELECT set_config('lock_timeout', '77s', true), set_config('search_path', 'public', true)`,
            );
            await refund(tx, async () => void seen.push(...(await orm.run(tx, SETTINGS))));
            await receiver.submitJob(ENDPOINT, {
              ...options,
              idempotencyKey: `${options.idempotencyKey}:${ctx.attempt}`,
              tx,
            });
            seen.push(...(await orm.run(tx, SETTINGS)));
            if (ctx.attempt === 1) throw new Error('rolled back');
          }),
        { reconcile: { apiKey: sume.apiKey, baseUrl: sume.url } },
      );
      expect(await ends({ state: 'done', attempts: 2 })).toBe(1);
      expect(seen).toEqual(Array(4).fill({ wait: '77s', path: 'public', scan: 'on' }));
      await expect.poll(() => sume.billed(`${options.idempotencyKey}:2`)).toBe(1);
      expect(sume.billed(`${options.idempotencyKey}:1`)).toBe(0);
    });

    test('anything but an open transaction on the same database is refused, and leaves nothing', async () => {
      const others = [await load(urls.withSchema), await load(urls.empty)];
      onTestFinished(() => Promise.all(others.map((other) => other.orm.close())));
      const session = await postgresStore(urls[route]).open({ name: randomUUID(), create: true });
      onTestFinished(() => session.close());
      const [claim, body] = [{ key: 'job:a', token: 1 }, Buffer.from('{}')];
      const lease = { token: 1, leaseMs: 60_000 };
      await session.insert([
        { key: 'job:a', type: 'job.failed', source: 'webhook', body, trace: null, lease },
      ]);
      await session.writeSteps([{ claim, owner: 'job:a', name: 'finished', result: null }]);
      const calls = [
        (tx) => session.join(tx).step({ claim, owner: 'job:a', name: 'new' }, expect.unreachable),
        (tx) => session.join(tx).step({ claim, owner: 'job:a', name: 'finished' }, expect.unreachable),
        (tx) => session.join(tx).submit({ key: 'submit:a', body, meta: null, trace: null, digest: 'a' }),
      ];
      const ended = [];
      await orm.transaction(async (tx) => void ended.push(tx));
      await orm.transaction(async (tx) => expect.unreachable(`${ended.push(tx)}`)).catch(() => {});
      for (const call of calls) {
        for (const tx of [...orm.roots, ...ended, undefined, 'BEGIN', Promise.resolve(), {}]) {
          await expect(call(tx)).rejects.toMatchObject({
            code: 'transaction_invalid',
            message: expect.stringContaining('not an open'),
          });
        }
        for (const other of others) {
          await expect(other.orm.transaction(call)).rejects.toThrow('not on the database');
        }
      }
      expect(await session.get(['job:a', 'submit:a'])).toMatchObject([{ steps: [{ name: 'finished' }] }]);
    });

    test("the server's error reaches the app with its code, and without the request", async () => {
      const { receiver } = testReceiver({
        store: postgresStore(urls[route]),
        name: randomUUID(),
        reconcile: { apiKey: sume.apiKey, baseUrl: sume.url },
      });
      const submitting = orm.transaction(async (tx) => {
        await orm.run(tx, `SELECT set_config('transaction_read_only', 'on', true)`);
        await receiver.submitJob(ENDPOINT, { input: {}, idempotencyKey: 'a', meta: 'private', tx });
      });
      await expect(submitting).rejects.toMatchObject({
        code: '25006',
        message: expect.stringMatching(/^PostgreSQL: .*read-only transaction$/),
      });
    });

    test.each(['before', 'in'])('a connection that is lost %s a step costs one attempt', async (when) => {
      const { ends } = await handling((ctx, refund) =>
        orm.transaction(async (tx) => {
          const [{ pid }] = await orm.run(tx, 'SELECT pg_backend_pid() AS pid');
          const cut = async (now) => {
            if (ctx.attempt > 1 || now !== when) return;
            await sql(urls.directly, 'SELECT pg_terminate_backend($1)', [pid]);
            await sleep(50);
          };
          await cut('before');
          await refund(tx, () => cut('in'));
        }),
      );
      expect(await ends({ state: 'done', attempts: 2 })).toBe(1);
    });

    test.runIf(name === 'prisma')('a transaction that runs out of time is retried', async () => {
      const { ends } = await handling((ctx, refund) =>
        app.prisma.$transaction((tx) => refund(tx, () => (ctx.attempt === 1 ? sleep(1200) : undefined)), {
          timeout: ctx.attempt === 1 ? 1000 : 20_000,
        }),
      );
      expect(await ends({ state: 'done', attempts: 2 })).toBe(1);
    });
  });
});
