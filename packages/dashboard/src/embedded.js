// The page as strings. Tests run this file; the build puts its result in dist (scripts/embed-page.mjs).
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

const pathOf = (file) => fileURLToPath(new URL(file, import.meta.url));
const read = (file) => readFileSync(pathOf(file), 'utf8');

const bundle = (entry, banner) =>
  buildSync({ entryPoints: [pathOf(entry)], bundle: true, minify: true, format: 'esm', write: false, banner })
    .outputFiles[0].text;

export const files = {
  page: read('browser/page.html'),
  icon: read('browser/icon.svg'),
  style: bundle('browser/styles/index.css'),
  script: bundle('browser/main.tsx', {
    js: `/*! Includes Preact.\n${read('../node_modules/preact/LICENSE')}*/`,
  }),
};
