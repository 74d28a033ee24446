// Writes the module that src/embedded.d.ts declares. The thread's code ships as a string, so that
// an app's bundler cannot leave it behind.
import { writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';

const { outputFiles } = buildSync({
  entryPoints: ['src/thread/main.ts'],
  bundle: true,
  platform: 'node',
  target: 'node20',
  write: false,
});
const source = JSON.stringify(outputFiles[0].text);

// An ES module that is bundled into CommonJS has `__filename` and no `import.meta.url`.
writeFileSync(
  'dist/esm/embedded.js',
  `export const location = import.meta.url ?? __filename;\nexport const threadSource = ${source};\n`,
);
writeFileSync('dist/cjs/embedded.js', `exports.location = __filename;\nexports.threadSource = ${source};\n`);
