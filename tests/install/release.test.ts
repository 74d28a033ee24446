import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fromConda } from '../../scripts/programs.mjs';
import { packages, readManifest, root } from '../../scripts/workspace.mjs';
import { App } from './support/app.ts';
import { copyCheckout } from './support/checkout.ts';
import { skipsConda } from './support/programs.ts';
import { sh } from './support/shell.ts';

test.skipIf(skipsConda)('the workflows pass actionlint', async () => {
  const env = { LINT: join(fromConda('actionlint'), 'actionlint') };
  expect(await sh('"$LINT" .github/workflows/*.yml', root, env)).toBe('');
});

test('a minor changeset gives every package the next minor version, and the workspace still installs', async () => {
  const app = await App.empty();
  await copyCheckout(app.dir);
  const { name, version } = readManifest(join(root, 'packages/core'));
  const next = version.replace(/(\d+)\.\d+$/, (_, minor) => `${Number(minor) + 1}.0`);
  writeFileSync(join(app.dir, '.changeset/change.md'), `---\n'${name}': minor\n---\n\nA change.\n`);
  await app.sh('npx -y pnpm install; npx -y pnpm release:version; npx -y pnpm install --frozen-lockfile');

  const github = { GITHUB_SERVER_URL: 'https://github.example', GITHUB_REPOSITORY: 'acme/sume' };
  await app.sh('node scripts/name-repository.mjs', github);
  for (const { id } of packages) {
    expect(readManifest(join(app.dir, 'packages', id))).toMatchObject({
      version: next,
      repository: { url: 'git+https://github.example/acme/sume.git' },
      peerDependencies: id === 'core' ? {} : { [name]: `^${next}` },
    });
  }
  expect(readManifest(join(app.dir, 'examples/nest')).dependencies[name]).toBe(`^${next}`);
});
