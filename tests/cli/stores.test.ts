import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { onEveryStore } from '../../packages/cli/test/every-store.ts';
import { app, cli, daemon, freshSqlite } from '../../packages/cli/test/support.ts';
import { inBrowser, open } from '../../packages/dashboard/test/browser.ts';
import { DUMPS } from '../formats/dumps.ts';
import { restoreFixture } from '../formats/old-stores.ts';
import { freshStore, STORES } from '../support/stores.ts';

describe.each(STORES.filter((kind) => kind !== 'sqlite'))('on %s', (kind) => {
  onEveryStore(() => freshStore(kind));
});

test.for(STORES)('a store of the first format on %s is refused, and left as it is', async (kind, context) => {
  const { location, name } = await restoreFixture(context, kind);
  const before = await DUMPS[kind].dump(location);
  const env = { SUME_STORE: location, SUME_API_KEY: 'unused', SUME_API_BASE_URL: 'http://127.0.0.1:1' };
  for (const command of ['status', 'reconcile']) {
    expect(await cli([command, '--name', name], env)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('Upgrade and start the app first'),
    });
  }
  expect(await DUMPS[kind].dump(location)).toEqual(before);
});

test('the built command runs', async () => {
  const bin = fileURLToPath(new URL('../node_modules/@org/sume-cli/bin/sume-webhooks.js', import.meta.url));
  expect((await promisify(execFile)(process.execPath, [bin, 'plan', '20m'])).stdout).toContain(
    'need a sweep',
  );
});

inBrowser("ui's link opens again in the same browser, and in no other", async () => {
  const { flags, env } = await app({ on: freshSqlite() });
  const { printed } = await daemon(['ui', ...flags], env);
  const page = await open(printed.url);
  expect((await page.goto(printed.url)).status()).toBe(200);
  await page.getByText(/Inbox "shop" in SQLite/).waitFor();
  await (await open(printed.url)).getByText('It works in one browser').waitFor();
});
