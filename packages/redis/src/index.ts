import { invalidOption, knownOptions, type Store } from '@org/sume-core/store';
import { type Client, clientFor, connect, isCluster } from './connection.js';
import { baseOf } from './keys.js';
import { prepare } from './migrations.js';
import { requireDurability } from './open.js';
import { Server, shareServer } from './server.js';
import { createSession } from './session.js';

/** It has no `ctx.transaction`, and no `tx` option. */
export type RedisStore = Store<never, never>;

export interface RedisOptions {
  /** Starts every key. `sume` by default. */
  prefix?: string | undefined;
  /** `relaxed` accepts a Redis that syncs late or evicts, and does not wait for replicas. It may then lose events. */
  durability?: 'strict' | 'relaxed' | undefined;
}

/** Structural, so that a client from another copy of ioredis fits. */
interface BorrowedClient {
  readonly isCluster: boolean;
  defineCommand(name: string, definition: { lua: string }): void;
}

function describe(source: string | Client): string {
  if (typeof source === 'string') {
    const { host, pathname } = new URL(source);
    return `Redis ${host}${pathname === '/' ? '' : pathname}`;
  }
  if (isCluster(source)) return 'Redis Cluster';
  const { sentinels, name, path, host, port, db } = source.options;
  return `Redis ${sentinels ? `Sentinel ${name}` : (path ?? `${host}:${port}`)}${db ? `/${db}` : ''}`;
}

/** Keeps events in Redis or Redis Cluster. The app's own ioredis client is borrowed, and never closed. */
export function redisStore(
  source: string | BorrowedClient | undefined,
  options: RedisOptions = {},
): RedisStore {
  knownOptions('redisStore', options, ['prefix', 'durability']);
  const { prefix = 'sume', durability = 'strict' } = options;
  if (typeof prefix !== 'string' || !/^[^\s{}]+$/.test(prefix))
    throw invalidOption('prefix', 'text with no spaces or braces', prefix);
  if (durability !== 'strict' && durability !== 'relaxed')
    throw invalidOption('durability', "'strict' or 'relaxed'", durability);
  const given = typeof source === 'string' ? source.trim() : source;
  const isUsable =
    typeof given === 'string'
      ? /^rediss?:\/\//.test(given) && URL.parse(given) !== null
      : typeof given?.defineCommand === 'function';
  if (!isUsable)
    throw invalidOption('redisStore(url)', 'a redis:// or rediss:// URL, or an ioredis client', source);

  const target = given as string | Client;
  const isRelaxed = durability === 'relaxed';
  const acquire = shareServer(async () =>
    typeof target === 'string'
      ? new Server(await connect(clientFor(target)), true)
      : new Server(target, false),
  );

  return {
    label: `${describe(target)}, prefix ${prefix}`,
    async open(options) {
      const { server, release } = await acquire();
      const base = baseOf(prefix, options.name);
      try {
        // A tool that only inspects acknowledges nothing.
        if (options.create && !isRelaxed) await requireDurability(server.client, base);
        await prepare(server.client, base, options);
        return createSession(server, { ...options, base, isRelaxed }, release);
      } catch (error) {
        release();
        throw error;
      }
    },
  };
}
