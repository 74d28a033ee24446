import type { OpenOptions, StoreSession } from '@org/sume-core/store';
import { ask, primaryOf } from './connection.js';
import { replyCode } from './errors.js';
import { channelOf } from './keys.js';
import { prepare } from './migrations.js';
import { unsafeSettings } from './open.js';
import { createReads } from './reads.js';
import { type ReadScript, type Run, runScript, type Script, type WriteScript } from './scripts.js';
import type { Server } from './server.js';
import { createWrites } from './writes.js';

interface SessionOptions extends OpenOptions {
  base: string;
  isRelaxed: boolean;
}

export function createSession(server: Server, options: SessionOptions, release: () => void): StoreSession {
  const { client } = server;
  const { base, isRelaxed } = options;

  async function run<T>(script: Script, input: unknown, bodies?: readonly Uint8Array[]): Promise<T> {
    const send = () => runScript<T>(client, base, script, input, bodies, isRelaxed);
    try {
      return await send();
    } catch (error) {
      if (replyCode(error) !== 'SUMEFORMAT') throw error;
      // The name has vanished, an old backup was restored, or a later release has migrated it.
      await prepare(client, base, options);
      return send();
    }
  }

  const read: Run<ReadScript> = (script, input) => ask(client, () => run(script, input));
  const write: Run<WriteScript> = <T>(script: WriteScript, input: unknown, bodies?: readonly Uint8Array[]) =>
    ask(client, async () => {
      const [history, reply] = await run<[Buffer | null, T]>(script, input, bodies);
      // Also after a duplicate or a repeat, as the first write may not have reached the replicas.
      if (history) await server.confirm(history.toString(), base);
      return reply;
    });

  const { notify, watch, stop } = server.notifications.forSession(channelOf(base));
  return {
    ...createReads(read),
    ...createWrites(write),
    async check() {
      await write('check', {});
      return { unsafe: isRelaxed ? null : await unsafeSettings(client, [primaryOf(client, base)]) };
    },
    notify,
    watch,
    async close() {
      stop();
      release();
    },
  };
}
