import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { commands, copyCheckout } from './checkout.ts';
import { offerSqliteBuild, skipsConda } from './programs.ts';
import { sh } from './shell.ts';

export default async function setup(project: TestProject) {
  const folder = mkdtempSync(join(tmpdir(), 'sume-install-'));
  const remove = () => rmSync(folder, { recursive: true, force: true });
  try {
    const checkout = join(folder, 'checkout');
    const env = offerSqliteBuild(folder);
    await copyCheckout(checkout);
    await sh(commands('pack-the-tarballs')[0], checkout, env);
    project.provide('install', { folder, checkout, vendor: join(folder, 'my-app/vendor'), env });
    return () => {
      remove();
      if (skipsConda)
        console.warn('PostgreSQL 13 to 18, Valkey and actionlint were skipped: they need micromamba.');
    };
  } catch (error) {
    remove();
    throw error;
  }
}
