import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { fromConda } from '../../scripts/programs.mjs';
import { freePort, ServerProcess, unprivileged } from '../support/server-process.ts';
import { redisCommand, sql } from '../support/servers.ts';
import { skipsConda } from './support/programs.ts';
import { expectConforms, STORES, storeEnv, storesApp } from './support/stores.ts';

test.each([
  ['bun', []],
  ['deno', ['run', '--allow-all']],
])('on %s, each store handles a delivery through node:http and through fetch', async (runtime, args) => {
  const app = await storesApp('better-sqlite3@13');
  app.use(runtime);
  app.runtime = [runtime, ...args];
  for (const store of STORES) {
    for (const file of ['app.mjs', 'fetch.mjs']) await app.expectHandled(file, storeEnv(store));
  }
});

async function newServer(stopSignal) {
  const server = new ServerProcess(stopSignal);
  onTestFinished(() => server.remove());
  return { server, port: await freePort() };
}

describe.skipIf(skipsConda)('a store passes the conformance suite and handles a delivery', () => {
  test.each([13, 14, 15, 16, 17, 18])('on PostgreSQL %i', async (major) => {
    const bin = fromConda(`postgresql=${major}`);
    const { server, port } = await newServer('SIGQUIT');
    const initdb = '-D data -U postgres -A trust -E UTF8 --no-locale --no-sync'.split(' ');
    execFileSync(join(bin, 'initdb'), initdb, { cwd: server.dir, stdio: 'pipe', ...unprivileged });
    const url = `postgres://postgres@127.0.0.1:${port}/postgres`;
    const args = ['-D', 'data', '-h', '127.0.0.1', '-p', `${port}`, '-k', ''];
    await server.launch(join(bin, 'postgres'), args, () => sql(url, 'SELECT 1'));
    expect((await sql(url, 'SHOW server_version'))[0].server_version).toMatch(new RegExp(`^${major}\\.`));
    await expectConforms(await storesApp('better-sqlite3@12'), storeEnv('postgres', url));
  });

  test('on Valkey 9', async () => {
    const bin = fromConda('valkey-server=9');
    const { server, port } = await newServer('SIGKILL');
    const url = `redis://127.0.0.1:${port}`;
    const args = `--port ${port} --bind 127.0.0.1 --appendonly yes --appendfsync always`.split(' ');
    await server.launch(join(bin, 'valkey-server'), args, () => redisCommand(url, 'PING'));
    await expectConforms(await storesApp('better-sqlite3@12'), storeEnv('redis', url));
  });
});
