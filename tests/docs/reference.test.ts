import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createReceiver } from '@org/sume-core';
import { memoryStore } from '@org/sume-testing';
import { expect, test } from 'vitest';
import { readPage, root } from './markdown.ts';

const PAGES = readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md'));
const source = (path) => readFileSync(join(root, 'packages/core/src', path), 'utf8');
const namesIn = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);
const base = { secret: 'secret', store: memoryStore() };

/** The names that begin the rows of a section's tables, such as `stop` for "`stop({ graceMs })`". */
const rowsOf = (page, section) =>
  readPage(`docs/${page}`)
    .rows.filter((row) => row.section === section)
    .flatMap(({ firstCell }) => namesIn(firstCell, /`([\w.]+)/g))
    .sort();

/** A misspelt option is answered with the list of the real ones. */
function optionsAt(wrap) {
  try {
    createReceiver({ ...base, ...wrap({ misspelt: 1 }) });
  } catch ({ message }) {
    return /It takes: (.*)\.$/.exec(message)[1].split(', ');
  }
}

const methodsOf = (object) =>
  [...Object.keys(object), ...Object.getOwnPropertyNames(Object.getPrototypeOf(object))].filter(
    (name) => name !== 'constructor' && typeof object[name] === 'function',
  );

test.each([
  [
    'options.md',
    'options',
    () => [
      ...optionsAt((bad) => bad),
      ...optionsAt((worker) => ({ worker })).map((name) => `worker.${name}`),
    ],
  ],
  [
    'reconciliation.md',
    'discovery',
    () => optionsAt((discover) => ({ reconcile: { apiKey: 'key', discover } })),
  ],
  ['options.md', 'the-receiver', () => methodsOf(createReceiver(base))],
  ['options.md', 'the-inbox', () => methodsOf(createReceiver(base).inbox)],
  ['options.md', 'errors', () => namesIn(source('errors.ts'), /^ {2}\| '(\w+)'/gm)],
  [
    'options.md',
    'answers-to-a-delivery',
    () => [
      ...namesIn(source('intake/replies.ts'), /^ {2}(\w+): \[/gm),
      ...namesIn(source('protocol/signature.ts'), /^ {2}\| '(\w+)'/gm),
    ],
  ],
  ['operating.md', 'health', () => namesIn(source('health/problems.ts'), /^ {2}(\w+): '(?:local|shared)'/gm)],
  ['telemetry.md', 'metrics', () => namesIn(source('support/telemetry.ts'), /meter\.create\w+\('([\w.]+)'/g)],
])(
  'the table in %s#%s has a row for all that the code has, and for nothing else',
  (page, section, inCode) => {
    expect(inCode().length).toBeGreaterThan(3);
    expect(rowsOf(page, section)).toEqual(inCode().sort());
  },
);

test.each(readdirSync(join(root, 'packages')).filter((name) => name !== 'cli'))(
  'each function and class that %s exports is written as code in the manual',
  async (name) => {
    const written = new Set(PAGES.flatMap((page) => readPage(`docs/${page}`).codeWords));
    const exported = Object.keys(await import(`@org/sume-${name}`)).filter((key) => key !== 'default');
    expect(exported).not.toEqual([]);
    expect(exported.filter((key) => !written.has(key))).toEqual([]);
  },
);
