// Copies an example out as an app of its own, with tarballs of the packages that it uses.
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import {
  fail,
  pack,
  packages,
  readManifest,
  root,
  trackedFiles,
  typedPath,
  writeManifest,
} from './workspace.mjs';

const [name, folder] = process.argv.slice(2);
const names = readdirSync(join(root, 'examples'));
if (!names.includes(name) || !folder) fail(`Usage: pnpm example <${names.join('|')}> <new folder>`);

const [source, target] = [join(root, 'examples', name), typedPath(folder)];
if (existsSync(target) && readdirSync(target).length > 0) fail(`${target} is not empty. Name a new folder.`);

for (const file of trackedFiles(source)) cpSync(join(source, file), join(target, file));

const manifest = readManifest(target);
for (const group of [manifest.dependencies, manifest.devDependencies]) {
  for (const each of packages.filter(({ name }) => name in group)) {
    group[each.name] = `file:vendor/${pack(each, join(target, 'vendor'))}`;
  }
}
writeManifest(target, manifest);
console.log(`Copied to ${target}. There, run \`npm install\` and follow its README.`);
