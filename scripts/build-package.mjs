// Builds the package in the working directory twice: as ES modules and as CommonJS.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';

function tsc(flags = '') {
  const { status } = spawnSync(`tsc ${flags}`, { stdio: 'inherit', shell: true });
  if (status !== 0) process.exit(status ?? 1);
}

tsc();
tsc('--module commonjs --moduleResolution bundler --outDir dist/cjs');
writeFileSync('dist/cjs/package.json', '{ "type": "commonjs" }\n');
