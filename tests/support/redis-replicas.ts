// Redis servers that have replicas. Each is removed when its test ends.
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type TestContext, vi } from 'vitest';
import { freePort, ServerProcess } from './server-process.ts';
import { redisCommand, startRedis } from './servers.ts';

// Each server has an exit listener, and these tests run many at once.
process.setMaxListeners(100);

type Server = Awaited<ReturnType<typeof startRedis>>;

const eventually = (isMet: () => Promise<unknown>) =>
  vi.waitUntil(() => isMet().catch(() => false), { timeout: 90_000, interval: 50 });

const shows = async ({ url }: Server, text: string) => String(await redisCommand(url, 'INFO')).includes(text);

async function start(context: TestContext, settings: Record<string, string | number> = {}) {
  const server = await startRedis({ settings: { 'repl-diskless-sync-delay': 0, ...settings } });
  context.onTestFinished(() => server.remove());
  return server;
}

/** Waits until one of the servers is the primary and all the others follow it, and returns it. */
async function settled(servers: Server[]): Promise<Server> {
  return eventually(async () => {
    for (const server of servers) {
      const info = String(await redisCommand(server.url, 'INFO', 'replication'));
      const following = info.match(/state=online,offset=[1-9]/g)?.length ?? 0;
      if (info.includes('role:master') && following === servers.length - 1) return server;
    }
  }) as Promise<Server>;
}

export async function startWithReplicas(context: TestContext, count = 1) {
  // Its pings move the offset on from 0, which shows that a replica has loaded its copy.
  const servers = await Promise.all(
    Array.from({ length: count + 1 }, () => start(context, { 'repl-ping-replica-period': 1 })),
  );
  const [primary, ...replicas] = servers;
  for (const { url } of replicas) await redisCommand(url, 'REPLICAOF', '127.0.0.1', primary.port);
  await settled(servers);
  return { primary, replicas, servers };
}

async function startSentinel(context: TestContext, primary: Server) {
  const server = new ServerProcess('SIGKILL');
  context.onTestFinished(() => server.remove());
  const port = await freePort();
  const url = `redis://127.0.0.1:${port}`;
  const file = join(server.dir, 'sentinel.conf');
  writeFileSync(file, `port ${port}\nbind 127.0.0.1\nsentinel monitor app 127.0.0.1 ${primary.port} 2\n`);
  chmodSync(file, 0o666);
  await server.launch('redis-server', [file, '--sentinel'], () => redisCommand(url, 'PING'));
  return { url, port };
}

export async function startUnderSentinel(context: TestContext, count = 1) {
  const group = await startWithReplicas(context, count);
  const sentinels = await Promise.all([0, 1, 2].map(() => startSentinel(context, group.primary)));
  const knowsAll = async ({ url }) =>
    String(await redisCommand(url, 'INFO', 'sentinel')).includes(`slaves=${count},sentinels=3`);
  await eventually(async () => (await Promise.all(sentinels.map(knowsAll))).every(Boolean));
  return {
    ...group,
    location: { name: 'app', sentinels: sentinels.map(({ port }) => ({ host: '127.0.0.1', port })) },
    /** Resolves once a replica has been promoted. `finished` resolves once the old primary follows it. */
    async failOver() {
      const old = await settled(group.servers);
      await eventually(() => redisCommand(sentinels[0].url, 'SENTINEL', 'FAILOVER', 'app'));
      const others = group.servers.filter((server) => server !== old);
      await eventually(async () =>
        (await Promise.all(others.map((one) => shows(one, 'role:master')))).includes(true),
      );
      return { old, finished: settled(group.servers) };
    },
  };
}

/** A Cluster of one primary, which has every slot, and its replica. */
export async function startClusterWithReplica(context: TestContext) {
  const node = async () => {
    const busPort = await freePort();
    const settings = { 'cluster-enabled': 'yes', 'cluster-port': busPort, 'repl-ping-replica-period': 1 };
    return Object.assign(await start(context, settings), { busPort });
  };
  const servers = await Promise.all([node(), node()]);
  const [primary, replica] = servers;
  await redisCommand(primary.url, 'CLUSTER', 'ADDSLOTSRANGE', 0, 16383);
  await redisCommand(replica.url, 'CLUSTER', 'MEET', '127.0.0.1', primary.port, primary.busPort);
  const id = String(await redisCommand(primary.url, 'CLUSTER', 'MYID'));
  await eventually(() => redisCommand(replica.url, 'CLUSTER', 'REPLICATE', id));
  await settled(servers);
  for (const { url } of servers)
    await eventually(async () =>
      String(await redisCommand(url, 'CLUSTER', 'INFO')).includes('cluster_state:ok'),
    );
  return {
    location: { cluster: primary.url },
    async failOver() {
      const old = await settled(servers);
      const next = old === primary ? replica : primary;
      // A request that the primary does not answer in five seconds is dropped.
      await eventually(async () => {
        if (await shows(next, 'role:master')) return true;
        await redisCommand(next.url, 'CLUSTER', 'FAILOVER');
        return vi.waitUntil(() => shows(next, 'role:master'), 6_000);
      });
      return { old, finished: settled(servers) };
    },
  };
}
