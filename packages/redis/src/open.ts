import { SumeError } from '@org/sume-core';
import type { Redis } from 'ioredis';
import { ask, type Client, isCluster } from './connection.js';
import { replyCode } from './errors.js';
import { runScript } from './scripts.js';

/** Our keys never expire, so the `volatile-` policies leave them alone. */
const NEEDED = [
  ['appendonly', /^yes$/, 'yes'],
  ['appendfsync', /^always$/, 'always'],
  ['no-appendfsync-on-rewrite', /^no$/, 'no'],
  ['maxmemory-policy', /^(noeviction|volatile-)/, 'noeviction'],
] as const;

const OR_RELAX = "or accept that risk with `durability: 'relaxed'`.";

async function readSetting(server: Redis, setting: string): Promise<string> {
  // A pair or a map, by the client's options.
  return String(Object.values((await server.config('GET', setting)) as object).at(-1) ?? 'unknown');
}

async function unsafeOn(server: Redis): Promise<string | null> {
  try {
    const found = await Promise.all(NEEDED.map(([setting]) => readSetting(server, setting)));
    const problems = NEEDED.flatMap(([setting, pattern, needed], index) =>
      pattern.test(found[index] ?? '') ? [] : `\`${setting}\` is ${found[index]} and must be ${needed}`,
    );
    if (problems.length === 0) return null;
    return `Redis could lose an acknowledged event: ${problems.join('; ')}. Change that, ${OR_RELAX}`;
  } catch (error) {
    if (replyCode(error) !== 'ERR' && replyCode(error) !== 'NOPERM') throw error;
    return `Redis refuses CONFIG GET, so it cannot show that \`appendfsync\` is always and that it never evicts. Allow the command, ${OR_RELAX}`;
  }
}

/** What must be changed for these servers to keep what they acknowledge, if anything. */
export async function unsafeSettings(client: Client, servers: Redis[]): Promise<string | null> {
  const found = await ask(client, () => Promise.all(servers.map(unsafeOn)));
  return found.find((problem) => problem !== null) ?? null;
}

export async function requireDurability(client: Client, base: string): Promise<void> {
  // This also connects a Cluster client, which knows no primary until then.
  await ask(client, () => runScript(client, base, 'permissions', {}));
  const unsafe = await unsafeSettings(client, isCluster(client) ? client.nodes('master') : [client]);
  if (unsafe) throw new SumeError('durability_unsafe', unsafe);
}
