import type { Client } from './connection.js';
import { declaredKeys } from './keys.js';
import { commit } from './lua/commit.js';
import { migrations } from './lua/migrations.js';
import { basics, requireFormat, rows, writer } from './lua/prelude.js';
import { reads } from './lua/reads.js';
import { readHistory, replicas } from './lua/replicas.js';
import { readSteps, writeSteps } from './lua/steps.js';
import { upkeep } from './lua/upkeep.js';
import { writes } from './lua/writes.js';
import { FORMAT_VERSION, toJson } from './wire.js';

const READS = { ...reads, readSteps };
const WRITES = { ...writes, ...upkeep, commit, writeSteps };

export type ReadScript = keyof typeof READS;
export type WriteScript = keyof typeof WRITES;

/** Runs one atomic script. Strings come back as buffers, and a number needs `Number`, as a client may give text. */
export type Run<Script> = <T>(script: Script, input: unknown, bodies?: readonly Uint8Array[]) => Promise<T>;

const each = <K extends string>(scripts: Record<K, string>, wrap: (lua: string) => string) =>
  Object.fromEntries(Object.entries<string>(scripts).map(([name, lua]) => [name, wrap(lua)])) as Record<
    K,
    string
  >;

const SCRIPTS = {
  ...each(replicas, (lua) => basics + lua),
  ...each(migrations, (lua) => basics + rows + writer + lua),
  ...each(READS, (lua) => basics + requireFormat(true) + rows + lua),
  // Returns the script's reply after the `history` that must reach the replicas, if any.
  ...each(
    WRITES,
    (lua) => `${basics}${requireFormat(false)}${rows}${writer}
local function write() ${lua}
end
if ARGV[#ARGV] == 'relaxed' then return {false, write()} end
${readHistory}
return {history or false, write()}`,
  ),
};

export type Script = keyof typeof SCRIPTS;

type Commands = Record<string, (...args: unknown[]) => Promise<never>>;

const asBuffer = (body: Uint8Array) =>
  Buffer.isBuffer(body) ? body : Buffer.from(body.buffer, body.byteOffset, body.length);

/** Sends a script at once, so that commands on one client keep their order. */
export function runScript<T>(
  client: Client,
  base: string,
  script: Script,
  input: unknown,
  bodies: readonly Uint8Array[] = [],
  isRelaxed = false,
): Promise<T> {
  // The format is in the name, as another release of this package may share a borrowed client.
  const name = `sume${FORMAT_VERSION}_${script}`;
  if (!(name in client)) client.defineCommand(name, { numberOfKeys: 2, lua: SCRIPTS[script] });
  const args = [...declaredKeys(base), toJson(input), ...bodies.map(asBuffer), isRelaxed ? 'relaxed' : ''];
  return (client as unknown as Commands)[`${name}Buffer`]?.(args) as Promise<T>;
}
