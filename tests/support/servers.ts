import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { Redis } from 'ioredis';
import pg from 'pg';
import { findBinary } from './binaries.ts';
import { freePort, ServerProcess, unprivileged } from './server-process.ts';

interface ServerOptions {
  settings?: Record<string, string | number>;
  /** Where its data folder is made. */
  parent?: string;
}

/** Runs one statement on a connection of its own, and returns the rows. */
export async function sql(url: string, text: string, values?: unknown[]) {
  const client = new pg.Client(url).on('error', () => {});
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

/** Runs one command on a connection of its own. */
export async function redisCommand(url: string, command: string, ...args: (string | number | Buffer)[]) {
  const client = new Redis(url, { retryStrategy: () => null }).on('error', () => {});
  try {
    return await client.call(command, ...args);
  } finally {
    client.disconnect();
  }
}

/** Set POSTGRES_BIN to the `bin` folder of another version to test on that one. */
const postgresProgram = (name: string) =>
  process.env.POSTGRES_BIN ? join(process.env.POSTGRES_BIN, name) : (findBinary(name) ?? name);

/** With `standbyOf`, a port, it streams from that server. */
export async function startPostgres({
  settings,
  parent,
  standbyOf,
}: ServerOptions & { standbyOf?: number } = {}) {
  const server = new ServerProcess('SIGQUIT', parent);
  const data = join(server.dir, 'data');
  const [program, ...flags] = standbyOf
    ? ['pg_basebackup', '-h', '127.0.0.1', '-p', `${standbyOf}`, '-R', '--checkpoint=fast']
    : ['initdb', '-A', 'trust', '-E', 'UTF8', '--no-locale'];
  await promisify(execFile)(postgresProgram(program), [...flags, '-D', data, '-U', 'postgres', '--no-sync'], {
    cwd: server.dir,
    ...unprivileged,
  });
  // Any other role needs its password, so that a wrong one can be tested.
  writeFileSync(
    join(data, 'pg_hba.conf'),
    'host all,replication postgres 127.0.0.1/32 trust\nhost all all 127.0.0.1/32 scram-sha-256\n',
  );
  const port = await freePort();
  const url = `postgres://postgres@127.0.0.1:${port}/postgres`;
  const all = {
    port,
    listen_addresses: '127.0.0.1',
    unix_socket_directories: '',
    max_connections: 300,
    password_encryption: 'scram-sha-256',
    ...settings,
  };
  const args = ['-D', data, ...Object.entries(all).flatMap(([name, value]) => ['-c', `${name}=${value}`])];
  await server.launch(postgresProgram('postgres'), args, () => sql(url, 'SELECT 1'));
  return Object.assign(server, { port, url });
}

export async function startPgBouncer(postgresPort: number, settings: ServerOptions['settings'] = {}) {
  const server = new ServerProcess('SIGKILL');
  const port = await freePort();
  const url = `postgres://postgres@127.0.0.1:${port}/postgres`;
  const all = { pool_mode: 'transaction', default_pool_size: 8, max_client_conn: 500, ...settings };
  const config = `[databases]
* = host=127.0.0.1 port=${postgresPort} user=postgres
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
${Object.entries(all)
  .map(([name, value]) => `${name} = ${value}`)
  .join('\n')}
`;
  writeFileSync(join(server.dir, 'pgbouncer.ini'), config);
  await server.launch('pgbouncer', ['pgbouncer.ini'], () => sql(url, 'SELECT 1'));
  return Object.assign(server, { port, url });
}

/** A new database on the server at `url`, in which `setUp` has run. Returns its URL. */
export async function createDatabase(url: string, setUp = '') {
  const name = `db_${randomUUID().slice(0, 8)}`;
  await sql(url, `CREATE DATABASE ${name}`);
  const created = new URL(name, url).href;
  await sql(created, setUp);
  return created;
}

export async function startRedis({ settings, parent }: ServerOptions = {}) {
  const server = new ServerProcess('SIGKILL', parent);
  const port = await freePort();
  const url = `redis://${settings?.requirepass ? `:${settings.requirepass}@` : ''}127.0.0.1:${port}`;
  const all = { port, bind: '127.0.0.1', save: '', appendonly: 'yes', appendfsync: 'always', ...settings };
  const args = Object.entries(all).flatMap(([name, value]) => [`--${name}`, `${value}`]);
  await server.launch('redis-server', args, () => redisCommand(url, 'PING'));
  return Object.assign(server, { port, url });
}

/** Three primaries, each with a third of the slots. */
export async function startRedisCluster() {
  const ranges = [
    [0, 5460],
    [5461, 10922],
    [10923, 16383],
  ];
  const nodes = [];
  for (const range of ranges) {
    const busPort = await freePort();
    const node = Object.assign(
      await startRedis({ settings: { 'cluster-enabled': 'yes', 'cluster-port': busPort } }),
      { busPort },
    );
    await redisCommand(node.url, 'CLUSTER', 'ADDSLOTSRANGE', ...range);
    for (const other of nodes)
      await redisCommand(node.url, 'CLUSTER', 'MEET', '127.0.0.1', other.port, other.busPort);
    nodes.push(node);
  }
  for (const { url } of nodes) {
    while (!String(await redisCommand(url, 'CLUSTER', 'INFO')).includes('cluster_state:ok')) await sleep(50);
  }
  return { url: nodes[0].url, remove: () => Promise.all(nodes.map((node) => node.remove())) };
}
