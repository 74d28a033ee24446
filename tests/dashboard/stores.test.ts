import { describe, expect, onTestFinished } from 'vitest';
import { startApp } from '../../packages/dashboard/test/app.ts';
import { inBrowser, keysOn, open, refresh } from '../../packages/dashboard/test/browser.ts';
import { onEveryStore } from '../../packages/dashboard/test/every-store.ts';
import { has } from '../support/binaries.ts';
import { openStore } from '../support/open-store.mjs';
import { startRedis } from '../support/servers.ts';
import { freshStore, STORES } from '../support/stores.ts';

describe.each(STORES)('on %s', (kind) => {
  onEveryStore(() => {
    const { store, name } = freshStore(kind);
    return { store, name };
  });
});

describe.runIf(has('redis'))('a Redis outage', () => {
  inBrowser("is told in the product's words, and ends by itself", async () => {
    const redis = await startRedis();
    onTestFinished(() => redis.remove());
    const app = await startApp({ store: openStore({ kind: 'redis', location: redis.url }) });
    await app.seed(['job_1']);
    const page = await open(app.url);
    await page.getByText('1 shown').waitFor();
    await redis.kill();
    await refresh(page);
    await page.getByRole('region', { name: 'Problems' }).getByText('Store unavailable').waitFor();
    const text = await page.locator('main').textContent();
    expect(text).toMatch(/Redis cannot be reached|did not answer/);
    expect(text).not.toMatch(/maxRetries|enableOfflineQueue|Connection is closed|Stream isn't/);

    await redis.start();
    await page.getByText('Live', { exact: true }).waitFor();
    await expect.poll(() => page.locator('.problem, .problems').count()).toBe(0);
    expect(await keysOn(page)).toEqual(['job:job_1']);
  });
});
