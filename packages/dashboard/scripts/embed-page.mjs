// The page ships as strings, so that an app's bundler cannot leave it behind.
import { writeFileSync } from 'node:fs';
import { files } from '../src/embedded.js';

writeFileSync('dist/esm/embedded.js', `export const files = ${JSON.stringify(files)};\n`);
writeFileSync('dist/cjs/embedded.js', `exports.files = ${JSON.stringify(files)};\n`);
