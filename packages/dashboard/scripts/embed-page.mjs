// Writes the module that src/embedded.d.ts declares. The page ships as strings, so that an app's
// bundler cannot leave it behind.
import { readFileSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';

const read = (path) => readFileSync(path, 'utf8');

const bundle = (entry, banner) =>
  buildSync({ entryPoints: [entry], bundle: true, minify: true, format: 'esm', write: false, banner })
    .outputFiles[0].text;

const files = JSON.stringify({
  page: read('src/browser/page.html'),
  icon: read('src/browser/icon.svg'),
  style: bundle('src/browser/styles/index.css'),
  script: bundle('src/browser/main.tsx', {
    js: `/*! Includes Preact.\n${read('node_modules/preact/LICENSE')}*/`,
  }),
});

writeFileSync('dist/esm/embedded.js', `export const files = ${files};\n`);
writeFileSync('dist/cjs/embedded.js', `exports.files = ${files};\n`);
