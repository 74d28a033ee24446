// Packs every package into one folder.
import { join } from 'node:path';
import { pack, packages, root, typedPath } from './workspace.mjs';

const [folder] = process.argv.slice(2);
const destination = folder ? typedPath(folder) : join(root, 'tarballs');

for (const each of packages) console.log(join(destination, pack(each, destination)));
