import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readPage, root } from './markdown.ts';

const within = (folder, file = '') => readdirSync(join(root, folder)).map((name) => join(folder, name, file));

const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  ...within('docs').filter((path) => path.endsWith('.md')),
  ...within('packages', 'README.md'),
  ...within('examples', 'README.md'),
].filter((path) => existsSync(join(root, path)));

const compilerOptions = {
  target: 'es2023',
  module: 'nodenext',
  moduleDetection: 'force',
  types: ['node'],
  strict: true,
  skipLibCheck: true,
  noEmit: true,
  // As in a new Nest app, where a type in a decorated signature must be imported as a type.
  isolatedModules: true,
  experimentalDecorators: true,
  emitDecoratorMetadata: true,
};

test('every TypeScript block in the manual type-checks as a module of its own', () => {
  // Here imports resolve, and neither git nor the linter looks.
  const folder = mkdtempSync(join(import.meta.dirname, 'node_modules/.snippets-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = PAGES.flatMap((page) =>
    readPage(page)
      .blocks.filter(({ language }) => language === 'ts' || language === 'typescript')
      .map(({ code, section }, index) => {
        const file = `${page.replaceAll('/', '.')}#${section}.${index + 1}.mts`;
        writeFileSync(join(folder, file), code);
        return file;
      }),
  );
  // A block that declares the app's types would change them for every other block in its program.
  const declares = (file) => readFileSync(join(folder, file), 'utf8').includes('declare module');
  for (const program of [
    files.filter((file) => !declares(file)),
    ...files.filter(declares).map((file) => [file]),
  ]) {
    writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: program }));
    const { stdout, status } = spawnSync(join(root, 'node_modules/.bin/tsc'), {
      cwd: folder,
      encoding: 'utf8',
    });
    expect([stdout, status]).toEqual(['', 0]);
  }
});

test.each(PAGES)('every relative link in %s leads to a file, and to a heading if it names one', (page) => {
  const broken = readPage(page).links.filter((link) => {
    if (URL.parse(link)) return false;
    const [path, anchor] = decodeURI(link).split('#');
    const target = path ? join(dirname(page), path) : page;
    if (!existsSync(join(root, target))) return true;
    return anchor && target.endsWith('.md') && !readPage(target).anchors.includes(anchor);
  });
  expect(broken).toEqual([]);
});
