import { SumeError } from '@org/sume-core';
import { answeredWithin, checkSchemaVersion, STORE_TIMEOUT_MS } from '@org/sume-core/store';
import type { Redis } from 'ioredis';
import { type Client, isCluster, replyCode } from './database.js';
import type { RunScript } from './scripts.js';

const FORMAT_VERSION = 1;

/** Our keys never expire, so the `volatile-` policies leave them alone. */
const NEEDED = [
  ['appendonly', /^yes$/, 'yes'],
  ['appendfsync', /^always$/, 'always'],
  ['no-appendfsync-on-rewrite', /^no$/, 'no'],
  ['maxmemory-policy', /^(noeviction|volatile-)/, 'noeviction'],
] as const;

const OR_RELAX = "or accept that risk with `durability: 'relaxed'`.";

async function readSetting(server: Redis, setting: string): Promise<string> {
  try {
    // A pair or a map, by the protocol's version.
    return Object.values((await server.config('GET', setting)) as object).at(-1) ?? 'unknown';
  } catch (error) {
    if (replyCode(error) !== 'ERR' && replyCode(error) !== 'NOPERM') throw error;
    throw new SumeError(
      'durability_unsafe',
      `Redis refuses CONFIG GET, so it cannot show that \`appendfsync\` is always and that it never evicts. Allow the command, ${OR_RELAX}`,
    );
  }
}

async function checkServer(server: Redis): Promise<void> {
  const problems: string[] = [];
  for (const [setting, pattern, needed] of NEEDED) {
    const found = await readSetting(server, setting);
    if (!pattern.test(found)) problems.push(`\`${setting}\` is ${found} and must be ${needed}`);
  }
  if (problems.length === 0) return;
  throw new SumeError(
    'durability_unsafe',
    `Redis could lose an acknowledged event: ${problems.join('; ')}. Change that, ${OR_RELAX}`,
  );
}

export async function checkDurability(client: Client): Promise<void> {
  const servers = isCluster(client) ? client.nodes('master') : [client];
  await answeredWithin(STORE_TIMEOUT_MS, Promise.all(servers.map(checkServer)));
}

export async function checkFormat(run: RunScript, create: boolean): Promise<boolean> {
  const version = await run<number>('open', [create && FORMAT_VERSION]);
  checkSchemaVersion(version, FORMAT_VERSION);
  return version > 0;
}

const FIXES: Record<string, string> = {
  NOAUTH: 'Put the password in the URL.',
  WRONGPASS: 'Check the user name and the password.',
  NOPERM: "Let the user run scripts and reach the prefix's keys.",
  MOVED: 'This is a Cluster: pass an ioredis Cluster client instead of a URL.',
  WRONGTYPE: 'Other data is using the prefix: choose another.',
};

/** Turns what waiting cannot cure into the error that stops the app from starting. */
export function explain(error: unknown): unknown {
  const code = replyCode(error) ?? '';
  const { message, command } = error as Error & { command?: { name: string } };
  const isBadUrl = code === 'ERR' && ['auth', 'select'].includes(command?.name ?? '');
  const isBadCertificate = /CERT|SELF_SIGNED|UNABLE_TO_VERIFY/.test(
    String((error as { code?: string }).code),
  );
  const fix = isBadUrl || isBadCertificate ? 'Check the URL.' : FIXES[code];
  // Not as `cause`: the driver's error holds the command's arguments, and so the password.
  return fix ? new SumeError('store_misconfigured', `Redis: ${message}. ${fix}`) : error;
}
