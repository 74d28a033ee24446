// Makes the ES module types of the package in the working directory re-export its CommonJS types.
// With two sets, a program that mixes the formats would have two `Receiver` classes that do not fit.
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readManifest } from './workspace.mjs';

const entries = Object.values(readManifest('.').exports).flatMap((entry) => entry.import?.types ?? []);

for (const entry of entries) writeFileSync(entry, `export * from '../cjs/${basename(entry, '.d.ts')}.js';\n`);

for (const file of readdirSync('dist/esm', { recursive: true })) {
  if (file.endsWith('.d.ts') && !entries.includes(`./dist/esm/${file}`)) rmSync(join('dist/esm', file));
}
