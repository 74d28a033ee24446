// Installs the peers and a copy of the built packages, then runs main.mjs on Node 24.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { delimiter, dirname } from 'node:path';
import { newerNode } from '../scripts/newer-node.mjs';

const node = newerNode();
const env = { ...process.env, PATH: dirname(node) + delimiter + process.env.PATH };
process.chdir(import.meta.dirname);

function run(command, args, stdout) {
  const { status } = spawnSync(command, args, { env, stdio: ['ignore', stdout, 'inherit'] });
  if (status !== 0) process.exit(status ?? 1);
}

if (!existsSync('node_modules/.package-lock.json')) run('npm', ['ci', '--no-audit', '--no-fund'], 2);
// Copied, so that every contender loads the same drivers and frameworks.
for (const name of readdirSync('../packages')) {
  for (const part of ['package.json', 'dist']) {
    cpSync(`../packages/${name}/${part}`, `node_modules/@org/sume-${name}/${part}`, { recursive: true });
  }
}
run(node, ['main.mjs', ...process.argv.slice(2)], 'inherit');
