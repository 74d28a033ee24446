import { answeredWithin, STORE_TIMEOUT_MS } from '@org/sume-core/store';
import type { Client } from './database.js';
import { channelOf, keysOf } from './keys.js';
import { prelude } from './lua/prelude.js';
import { reads } from './lua/reads.js';
import { writes } from './lua/writes.js';

const SCRIPTS = { ...reads, ...writes };

/** Runs one atomic script. Strings come back as buffers. */
export type RunScript = <T>(script: keyof typeof SCRIPTS, input: unknown[], packed?: Buffer) => Promise<T>;

export function defineScripts(client: Client, prefix: string, name: string): RunScript {
  const keys = keysOf(prefix, name);
  const channel = channelOf(prefix, name);
  for (const [script, lua] of Object.entries(SCRIPTS)) {
    client.defineCommand(`sume_${script}`, { numberOfKeys: keys.length, lua: prelude + lua });
  }
  const commands = client as unknown as Record<
    `sume_${keyof typeof SCRIPTS}Buffer`,
    (...args: unknown[]) => Promise<never>
  >;
  return (script, input, packed) =>
    answeredWithin(
      STORE_TIMEOUT_MS,
      commands[`sume_${script}Buffer`](...keys, channel, JSON.stringify(input), packed ?? ''),
    );
}
