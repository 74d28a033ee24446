import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readPage, root } from './markdown.ts';

const within = (folder, file = '') => readdirSync(join(root, folder)).map((name) => join(folder, name, file));

const PAGES = [
  'README.md',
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
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));
  const { stdout, status } = spawnSync(join(root, 'node_modules/.bin/tsc'), {
    cwd: folder,
    encoding: 'utf8',
  });
  expect(stdout).toBe('');
  expect(status).toBe(0);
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

test('the manual names everything that a package exports', () => {
  const read = (path) => readFileSync(join(root, path), 'utf8');
  const manual = new Set(PAGES.flatMap((page) => read(page).match(/\w+/g)));
  const entries = [...within('packages', 'src/index.ts'), 'packages/core/src/adapter.ts'];
  const names = entries
    .filter((path) => existsSync(join(root, path)))
    .flatMap((path) => [...read(path).matchAll(/^export (?:(?:type )?\{([^}]*)\}|\w+ (\w+))/gm)])
    .flatMap(([, list, single]) => single ?? list.match(/\w+/g));
  expect(names).toContain('createReceiver');
  expect(names.filter((name) => !manual.has(name))).toEqual([]);
});
