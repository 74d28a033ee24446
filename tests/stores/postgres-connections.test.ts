import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { postgresStore } from '@org/sume-postgres';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { has } from '../support/binaries.ts';
import { testReceiver } from '../support/receiver.ts';
import { unprivileged } from '../support/server-process.ts';
import { createDatabase, sql, startPgBouncer, startPostgres } from '../support/servers.ts';
import { begin, ids, openSession, start, submission, unique } from './postgres-support.ts';

const url = inject('shared').postgres;
const refusal = (text) => ({ code: 'store_misconfigured', message: expect.stringContaining(text) });

async function bouncer(settings = {}) {
  const started = await startPgBouncer(Number(new URL(url).port), settings);
  onTestFinished(() => started.remove());
  return started.url;
}

/** The last query of each connection that was made with `tagged`. */
function tracked() {
  const tag = unique();
  const queries = async () =>
    (await sql(url, 'SELECT query FROM pg_stat_activity WHERE application_name = $1', [tag])).map(
      (row) => row.query,
    );
  return { tagged: `${url}?application_name=${tag}`, queries };
}

describe.runIf(has('postgres'))('postgres', () => {
  test('110 sessions of one store share its pool and its listener, and the last to close ends them', async () => {
    const { tagged, queries } = tracked();
    const store = postgresStore(tagged);
    const sessions = await Promise.all(ids(110).map(() => openSession(store)));
    const heard = new Set();
    for (const session of sessions) session.watch(() => heard.add(session));
    await expect.poll(() => heard.size).toBe(110);
    expect((await queries()).length).toBeLessThanOrEqual(13);
    expect((await queries()).filter((query) => query.startsWith('LISTEN'))).toHaveLength(1);
    await Promise.all(sessions.slice(1).map((session) => session.close()));
    await sessions[0].check();
    await sessions[0].close();
    await expect.poll(queries).toEqual([]);
  });

  test('twelve instances with no worker that use ctx.transaction hold three connections each, and let go', async () => {
    const { tagged, queries } = tracked();
    const job = (_event, ctx) => ctx.transaction(() => sleep(20));
    await Promise.all(
      ids(12).map(async () => {
        const { receiver, deliver } = testReceiver({
          store: postgresStore(tagged),
          name: unique(),
          worker: false,
          handlers: { job },
        });
        await Promise.all(ids(10).map(deliver));
        await receiver.drain();
        expect(await receiver.inbox.stats()).toMatchObject({ done: 10 });
      }),
    );
    expect((await queries()).length).toBeLessThanOrEqual(36);
    await expect.poll(queries).toEqual([]);
  });

  test("a submission in the app's transaction wakes its own session, at the commit", async () => {
    const session = await openSession();
    const heard = [];
    session.watch((topic) => heard.push(topic));
    await expect.poll(() => heard).toEqual(['work', 'ended']);
    const tx = await begin();
    session.notify('ended');
    await session.join(tx).submit(submission('submit:a'));
    await sleep(100);
    expect(heard).toHaveLength(2);
    await tx.query('COMMIT');
    await expect.poll(() => heard.slice(2)).toEqual(['work']);
  });

  test.runIf(has('pgbouncer'))('notifications pass through PgBouncer in session mode', async () => {
    const [pooled, name, heard] = [await bouncer({ pool_mode: 'session' }), unique(), []];
    (await openSession(postgresStore(pooled), { name })).watch((topic) => heard.push(topic));
    await expect.poll(() => heard).toHaveLength(2);
    (await openSession(postgresStore(pooled), { name })).notify('ended');
    await expect.poll(() => heard.slice(2)).toEqual(['ended']);
  });

  test.runIf(has('pgbouncer')).for([
    ['last in, first out', 0, 3],
    ['round robin', 1, 3],
    ['one connection', 1, 1],
  ])(
    'no LISTEN is left on a busy PgBouncer in transaction mode: %s',
    async ([, server_round_robin, default_pool_size]) => {
      const pooled = await bouncer({ server_round_robin, default_pool_size });
      const sessions = await Promise.all(ids(6).map(() => openSession(postgresStore(pooled))));
      for (const session of sessions) session.watch(() => {});
      for (const _ of ids(100)) await Promise.all(sessions.slice(0, 2).map((session) => session.summary()));
      const everyBackend = await Promise.all(ids(default_pool_size).map(() => begin(pooled)));
      for (const client of everyBackend)
        expect((await client.query('SELECT pg_listening_channels()')).rows).toEqual([]);
    },
  );

  test.for(['pa#ss', '123#ss', '123/ss==', 'pa?ss'])(
    'the password %s is refused with its fix, and works when escaped',
    async (password) => {
      const role = unique();
      await sql(url, `CREATE ROLE ${role} LOGIN SUPERUSER PASSWORD '${password}'`);
      const as = (text) => url.replace('postgres@', `${role}:${text}@`);
      await expect(start(as(password))).rejects.toMatchObject(refusal('%23, %2F and %3F'));
      expect(postgresStore(as(password)).label).toBe('PostgreSQL, schema sume');
      const store = postgresStore(as(encodeURIComponent(password)));
      expect(store.label).toBe(`PostgreSQL ${new URL(url).host}/postgres, schema sume`);
      expect(await (await openSession(store)).check()).toEqual({ unsafe: null });
    },
  );

  test.runIf(has('pgbouncer'))('a startup parameter that PgBouncer refuses rejects start', async () => {
    await expect(start(`${await bouncer()}?options=-c%20work_mem%3D8MB`)).rejects.toMatchObject(
      refusal('ALTER ROLE'),
    );
  });

  test('a pooler that does not know the tenant rejects start', async () => {
    const fields = Buffer.from('SFATAL\0CXX000\0MTenant or user not found\0\0');
    const reply = Buffer.concat([Buffer.from([69, 0, 0, 0, fields.length + 4]), fields]);
    const pooler = createServer((socket) =>
      socket.on('error', () => {}).once('data', () => socket.end(reply)),
    );
    await once(pooler.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void pooler.close());
    await expect(start(`postgres://a:b@127.0.0.1:${pooler.address().port}/c`)).rejects.toMatchObject(
      refusal("pooler's URL"),
    );
  });

  test('TLS settings work, or reject start with what to change', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'sume-tls-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    if (unprivileged) chownSync(folder, unprivileged.uid, unprivileged.gid);
    const [key, ca] = [join(folder, 'key.pem'), join(folder, 'ca.pem')];
    const flags = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=DNS:localhost';
    execFileSync('openssl', [...flags.split(' '), '-keyout', key, '-out', ca], {
      stdio: 'ignore',
      ...unprivileged,
    });
    const server = await startPostgres({ settings: { ssl: 'on', ssl_cert_file: ca, ssl_key_file: key } });
    onTestFinished(() => server.remove());
    const secure = `${server.url.replace('127.0.0.1', 'localhost')}?sslmode=verify-full`;
    const system = secure.replace('sslmode=verify-full', 'sslrootcert=system');

    await expect(start(`${url}?sslmode=verify-full`)).rejects.toMatchObject(refusal('Turn TLS on'));
    await expect(start(`${secure}&sslrootcert=${ca}.missing`)).rejects.toMatchObject(
      refusal('must each name a file'),
    );
    await expect(start(`${secure}&sslrootcert=${folder}`)).rejects.toMatchObject(
      refusal('must each name a file'),
    );
    for (const untrusting of [secure, system])
      await expect(start(untrusting)).rejects.toMatchObject(refusal('sslrootcert=/path/to/ca.pem'));
    await (await openSession(postgresStore(`${secure}&sslrootcert=${ca}`))).check();
    // Node takes its trusted CAs as it starts. The process must also exit by itself.
    const script = `
      import { postgresStore } from '@org/sume-postgres';
      const session = await postgresStore('${system}').open({ name: 'a', create: true, background: true });
      session.watch(() => {});
      console.log(JSON.stringify(await session.check()));
      await session.close();`;
    const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '-e', script], {
      cwd: import.meta.dirname,
      env: { ...process.env, NODE_EXTRA_CA_CERTS: ca },
    });
    expect(JSON.parse(stdout)).toEqual({ unsafe: null });
  });

  test('a name that was never created is not found, and a schema that was dropped is made again', async () => {
    const own = await createDatabase(url);
    const session = await openSession(postgresStore(own));
    await expect(openSession(postgresStore(own), { create: false })).rejects.toMatchObject({
      code: 'store_not_found',
    });
    const { createdAt } = await session.summary();
    await sql(own, 'DROP SCHEMA sume CASCADE');
    await session.check();
    expect((await session.summary()).createdAt).toBeGreaterThan(createdAt);
  });
});
