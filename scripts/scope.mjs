// Moves every package to another npm scope, in each file that git tracks.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, packages, root, trackedFiles } from './workspace.mjs';

const [scope = ''] = process.argv.slice(2);
if (!/^@[a-z0-9][a-z0-9._-]*$/.test(scope)) fail('Give a lower-case npm scope, as in: pnpm scope @acme');

const [current] = packages[0].name.split('/');
// Only our own names: the scope may also hold packages that we depend on.
const ours = new RegExp(`${current.replaceAll('.', '\\.')}(?=/(sume-|\\*))`, 'g');

for (const path of trackedFiles(root)
  .map((file) => join(root, file))
  .filter(existsSync)) {
  // Latin-1 keeps every byte as it is, in images too.
  const before = readFileSync(path, 'latin1');
  const after = before.replace(ours, scope);
  if (after !== before) writeFileSync(path, after, 'latin1');
}
console.log(`The packages are now ${scope}/sume-*.`);
