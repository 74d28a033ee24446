import { SumeError } from '@org/sume-core';
import { invalidOption, knownOptions, type Store } from '@org/sume-core/store';
import { type Client, connect } from './database.js';
import { listen } from './doorbell.js';
import { channelOf } from './keys.js';
import { checkDurability, checkFormat, explain } from './open.js';
import { defineScripts } from './scripts.js';
import { createOperations } from './session.js';

/** It has no `ctx.transaction`. */
export type RedisStore = Store<never>;

export interface RedisOptions {
  /** Starts every key. `sume` by default. */
  prefix?: string | undefined;
  /** `relaxed` skips the check that Redis syncs before it replies and never evicts. It may then lose events. */
  durability?: 'strict' | 'relaxed' | undefined;
}

/** Structural, so that a client from another copy of ioredis fits. */
interface BorrowedClient {
  readonly isCluster: boolean;
  defineCommand(name: string, definition: { lua: string }): void;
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

  return {
    async open({ name, create }) {
      let ours: Client | undefined;
      try {
        if (typeof given === 'string') ours = await connect(given);
        const client = ours ?? (given as Client);
        const run = defineScripts(client, prefix, name);
        const exists = await checkFormat(run, false);
        if (!exists && !create) {
          throw new SumeError(
            'store_not_found',
            `There is no Sume inbox named "${name}" under this prefix. Check the URL, the prefix and the name.`,
          );
        }
        // A tool that only inspects acknowledges nothing.
        if (create && durability === 'strict') await checkDurability(client);
        if (!exists) await checkFormat(run, true);
        let stopListening = () => {};
        return {
          ...createOperations(run),
          watch(wake) {
            stopListening = listen(client, channelOf(prefix, name), wake);
          },
          async close() {
            stopListening();
            ours?.disconnect();
          },
        };
      } catch (error) {
        ours?.disconnect();
        throw explain(error);
      }
    },
  };
}
