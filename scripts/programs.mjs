// Installs the programs that the install tests and the benchmark need, once, under node_modules/.cache.
import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, mkdtempSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { root, writeManifest } from './workspace.mjs';

const CACHE = join(root, 'node_modules/.cache/programs');

const run = (program, args, options) => execFileSync(program, args, { stdio: ['ignore', 2, 2], ...options });

/** The folder that `fill` has filled. It gets its name only when it is complete, as tests run side by side. */
export function cached(name, fill) {
  const link = join(CACHE, name.replace(/\W+/g, '-'));
  if (existsSync(link)) return link;
  mkdirSync(CACHE, { recursive: true });
  const folder = mkdtempSync(`${link}.`);
  // PostgreSQL does not run as root, so another user must be able to read it.
  chmodSync(folder, 0o755);
  fill(folder);
  if (!existsSync(link)) symlinkSync(folder, link);
  return link;
}

/** The `bin` folder of a conda-forge package, such as `postgresql=18`. It needs micromamba. */
export function fromConda(spec) {
  const create = ['create', '-y', '-q', '--override-channels', '-c', 'conda-forge', spec];
  const folder = cached(spec, (parent) => run('micromamba', [...create, '-p', join(parent, 'env')]));
  return join(folder, 'env/bin');
}

/** The `node_modules` folder that holds an npm package. Its install script may run. */
export function fromNpm(name, version, env) {
  const folder = cached(`${name}@${version}`, (cwd) => {
    writeManifest(cwd, { dependencies: { [name]: version }, allowScripts: { [name]: true } });
    run('npm', ['install', '--loglevel=error'], { cwd, env });
  });
  return join(folder, 'node_modules');
}
