// Installs the peers and a copy of the built packages, then runs main.mjs on Node 24, which the peers need.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname } from 'node:path';
import { newerNode } from '../scripts/newer-node.mjs';

const node = newerNode();
const env = {
  INIT_CWD: process.cwd(),
  ...process.env,
  PATH: dirname(node) + delimiter + process.env.PATH,
  // Without these, `prisma generate` downloads an engine that it does not use, and looks for updates.
  PRISMA_SCHEMA_ENGINE_BINARY: '/bin/true',
  CHECKPOINT_DISABLE: '1',
};
process.chdir(import.meta.dirname);

function run(command, args, stdout) {
  const { status } = spawnSync(command, args, { env, stdio: ['ignore', stdout, 'inherit'] });
  if (status !== 0) process.exit(status ?? 1);
}

const INSTALLED = 'node_modules/.installed';
const wanted = readFileSync('package-lock.json', 'utf8') + readFileSync('schema.prisma', 'utf8');
if (!existsSync(INSTALLED) || readFileSync(INSTALLED, 'utf8') !== wanted) {
  run('npm', ['install', '--no-save', '--ignore-scripts', '--no-audit', '--no-fund'], 2);
  run('node_modules/.bin/prisma', ['generate'], 2);
  writeFileSync(INSTALLED, wanted);
}
// Copied, so that every contender loads the same drivers and frameworks.
rmSync('node_modules/@org', { recursive: true, force: true });
for (const name of readdirSync('../packages')) {
  for (const part of ['package.json', 'dist']) {
    cpSync(`../packages/${name}/${part}`, `node_modules/@org/sume-${name}/${part}`, { recursive: true });
  }
}
run(node, ['main.mjs', ...process.argv.slice(2)], 'inherit');
