import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { commands, copyCheckout } from './checkout.ts';
import { sh } from './shell.ts';

/** Offers the workspace's build of better-sqlite3 to its install script, which takes it where it fits. */
async function shareSqliteBuild(folder: string) {
  const require = createRequire(import.meta.url);
  const { version } = require('better-sqlite3/package.json');
  const file = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}.tar.gz`;
  const driver = dirname(require.resolve('better-sqlite3/package.json'));
  await sh('tar -czf "$FILE" build/Release/better_sqlite3.node', driver, { FILE: join(folder, file) });
  return { npm_config_better_sqlite3_local_prebuilds: folder };
}

export default async function setup(project: TestProject) {
  const folder = mkdtempSync(join(tmpdir(), 'sume-install-'));
  const remove = () => rmSync(folder, { recursive: true, force: true });
  try {
    const checkout = join(folder, 'checkout');
    const env = await shareSqliteBuild(folder);
    await copyCheckout(checkout);
    await sh(commands('pack-the-tarballs')[0], checkout, env);
    project.provide('install', { folder, checkout, vendor: join(folder, 'my-app/vendor'), env });
    return remove;
  } catch (error) {
    remove();
    throw error;
  }
}
