// What the packaging scripts share.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const root = join(import.meta.dirname, '..');

export const readManifest = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

export const writeManifest = (folder, manifest) =>
  writeFileSync(join(folder, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);

export const packages = readdirSync(join(root, 'packages'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name: id }) => {
    const folder = join(root, 'packages', id);
    return { id, folder, name: readManifest(folder).name };
  });

/** pnpm runs scripts from the root, but a path means what it meant where it was typed. */
export const typedPath = (path) => resolve(process.env.INIT_CWD ?? '.', path);

export const git = (args, options) =>
  execFileSync('git', args, { cwd: root, encoding: 'utf8', ...options }).trim();

export const trackedFiles = (folder) => git(['ls-files', '-z'], { cwd: folder }).split('\0').filter(Boolean);

/** Packs one package into `destination`, and returns the file's name. */
export function pack({ id, folder }, destination) {
  const file = `sume-${id}.tgz`;
  execFileSync('pnpm', ['pack', '--out', join(destination, file)], { cwd: folder });
  return file;
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}
