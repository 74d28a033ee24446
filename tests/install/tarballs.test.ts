import { join } from 'node:path';
import { describe, expect, inject, test } from 'vitest';
import { packages } from '../../scripts/workspace.mjs';
import { sh } from './support/shell.ts';

const { vendor } = inject('install');

describe.each(packages.map(({ id }) => id))('the tarball of %s', { tags: ['ci'] }, (id) => {
  const run = (script) => sh(script, import.meta.dirname, { TARBALL: join(vendor, `sume-${id}.tgz`) });

  test('passes publint', async () => {
    expect(await run('node_modules/.bin/publint run "$TARBALL" --strict --level warning')).toContain(
      'All good',
    );
  });

  // The command line has nothing to import.
  test.skipIf(id === 'cli')('passes arethetypeswrong', async () => {
    expect(await run('node_modules/.bin/attw "$TARBALL" --no-definitely-typed')).toContain(
      'No problems found',
    );
  });

  test('holds its licence, its README and built code, and nothing else', async () => {
    const files = (await run('tar -tzf "$TARBALL"')).replaceAll(/^package\//gm, '').split('\n');
    const others = files.filter(
      (file) => !/^(dist|bin)\/.+\.(c?js|d\.c?ts)$|^(dist\/cjs\/package\.json|CHANGELOG\.md)$/.test(file),
    );
    expect(others.sort()).toEqual(['LICENSE', 'README.md', 'package.json']);
  });

  test('runs nothing on install, and names no workspace version', async () => {
    const manifest = await run('tar -xzOf "$TARBALL" package/package.json');
    expect(manifest).not.toMatch(/"(preinstall|install|postinstall|prepare)"|workspace:/);
  });

  test('asks for its own version of our other packages', async () => {
    const { version, peerDependencies } = JSON.parse(await run('tar -xzOf "$TARBALL" package/package.json'));
    const ranges = packages.flatMap(({ name }) => peerDependencies[name] ?? []);
    expect(new Set(ranges)).toEqual(new Set(id === 'core' ? [] : [`^${version}`]));
  });
});
