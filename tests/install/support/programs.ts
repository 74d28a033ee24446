import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { newerNode } from '../../../scripts/newer-node.mjs';
import { cached, fromNpm } from '../../../scripts/programs.mjs';
import { readManifest, root, writeManifest } from '../../../scripts/workspace.mjs';
import { findBinary } from '../../support/binaries.ts';
import { userEnv } from './shell.ts';

export const skipsConda = !findBinary('micromamba') && !process.env.REQUIRE_ALL_SUITES;

/** The path of a Node of that major version. With none named, the one that is running. */
export function findNode(major?: 20 | 24): string {
  if (!major) return process.execPath;
  const binary = major === 24 ? newerNode() : (process.env.NODE20 ?? process.execPath);
  const version = execFileSync(binary, ['--version'], { encoding: 'utf8' }).trim();
  if (version.startsWith(`v${major}.`)) return binary;
  throw new Error(`This test needs Node ${major} and found ${version}. Set NODE${major} to the path of one.`);
}

/** Each from its makers' own npm package. */
const MANAGERS = {
  'npm@11': ['npm', '11'],
  'npm@12': ['npm', '12'],
  pnpm: readManifest(root).packageManager.split('@'),
  yarn: ['@yarnpkg/cli-dist', '4'],
  bun: ['bun', '1'],
  deno: ['deno', '2'],
};

export const managerFolder = (manager: string): string =>
  join(fromNpm(...MANAGERS[manager], userEnv), '.bin');

const driver = dirname(createRequire(import.meta.url).resolve('better-sqlite3/package.json'));
const { version } = readManifest(driver);

/** Packs a built better-sqlite3 as its install script expects to find it. */
function packBuild(built: string, node: string, destination: string) {
  const abi = execFileSync(node, ['-p', 'process.versions.modules'], {
    encoding: 'utf8',
    env: userEnv,
  }).trim();
  const file = `better-sqlite3-v${version}-node-v${abi}-${process.platform}-${process.arch}.tar.gz`;
  execFileSync('tar', ['-czf', join(destination, file), 'build/Release/better_sqlite3.node'], { cwd: built });
}

/** Offers the workspace's build to the driver's install script, so that no test needs to compile it. */
export function offerSqliteBuild(folder: string) {
  packBuild(driver, process.execPath, folder);
  return { npm_config_better_sqlite3_local_prebuilds: folder };
}

/** The same for Node 24, for which it is built once. */
export function offerSqliteBuildFor24(folder: string) {
  const node = findNode(24);
  const built = cached(`better-sqlite3@${version} on node 24`, (cwd) => {
    const env = { ...userEnv, PATH: dirname(node) + delimiter + userEnv.PATH };
    // An npm that is set to compile against local headers would use those of another Node.
    const prefix = join(node, '../..');
    if (existsSync(join(prefix, 'include/node/node.h'))) env.npm_config_nodedir = prefix;
    writeManifest(cwd, { allowScripts: { 'better-sqlite3': true } });
    execFileSync('npm', ['install', `better-sqlite3@${version}`], { cwd, env, stdio: 'pipe' });
    packBuild(join(cwd, 'node_modules/better-sqlite3'), node, cwd);
  });
  const file = readdirSync(built).find((name) => name.endsWith('.tar.gz'));
  cpSync(join(built, file), join(folder, file), { force: false });
}
