import { runCompleted } from '@org/sume-testing';
import { describe, expect } from 'vitest';
import { freshStore, STORES } from '../support/stores.js';
import { idsOf, startApp } from './app.js';
import { button, drawerOf, inBrowser, keysOn, open, reportOn } from './browser.js';

const tile = (page, label) => page.getByRole('button', { name: new RegExp(`^${label} `) });

describe.each(STORES)('on %s', (kind) => {
  inBrowser('an event goes from dead to done through the page', async () => {
    const { store, name } = await freshStore(kind);
    const app = await startApp({ store, name });
    await app.seed(['job_fine']);
    await app.seed(['job_1'], 'The bucket is full');
    const page = await open(app.url);

    await tile(page, 'Dead').click();
    await expect.poll(() => keysOn(page)).toEqual(['job:job_1']);
    await page.getByRole('link', { name: 'job:job_1' }).click();
    const details = () => drawerOf(page).textContent();
    await expect.poll(details).toMatch(/Dead.*Attempts1.*The bucket is full.*"job_id": "job_1"/s);
    app.fix();
    await button(page, 'Retry').click();

    await expect.poll(details).toContain('Done Handled');
    expect(app.handled).toEqual(['job_fine', 'job_1']);
    await button(page, 'Close').click();
    await expect.poll(() => tile(page, 'Done').locator('strong').textContent()).toBe('2');
    await page.getByText('Nothing matches').waitFor();
  });
});

inBrowser('counts and the chart follow arrivals and failures with no reload', async () => {
  const app = await startApp();
  const page = await open(app.url);
  await page.getByText('No events yet').waitFor();
  await app.seed(idsOf('job_fine', 3));
  await app.seed(idsOf('job_bad', 2), 'failed');
  await app.deliver(runCompleted());

  await expect.poll(() => page.locator('.tile strong').allTextContents()).toEqual([...'00321000']);
  expect(await page.locator('.activity dd').allTextContents()).toEqual(['6', '2', 'None']);
  const hours = await page.locator('.chart .tip').allTextContents();
  const sum = (word) =>
    hours.reduce((total, text) => total + Number(new RegExp(`(\\d+) ${word}`).exec(text)[1]), 0);
  expect([hours.length, sum('arrived'), sum('failed')]).toEqual([24, 6, 2]);
  await expect.poll(async () => (await keysOn(page)).length).toBe(6);
});

inBrowser('the oldest pending event shows its age, and expectations show as open or lost', async () => {
  const { store, name } = await freshStore('sqlite');
  const app = await startApp({ store, name });
  await app.receiver.expectJob({ request_id: 'job_open' }, { meta: { order: 12 } });
  // With no worker running, a retried event stays pending.
  await app.seed(['job_waiting'], 'failed');
  await app.receiver.stop();
  await app.inbox.retry('job:job_waiting');
  const session = await store.open({ name, create: false });
  await session.expect([{ key: 'job:job_lost', body: Buffer.from('{}'), meta: null, dueInMs: 0 }]);
  await session.claim({ queue: 'expectations', limit: 1, token: 1, leaseMs: 10_000 });
  const lost = { key: 'job:job_lost', token: 1, state: 'lost', dueInMs: null, attempts: 9, suspicion: 0 };
  await session.commit({
    inserts: [],
    lease: { token: 1, leaseMs: 1, count: 0 },
    updates: [{ ...lost, error: 'Never ended' }],
  });
  await session.close();
  const page = await open(app.url);

  await expect.poll(() => page.locator('.activity dd').last().textContent()).toMatch(/^\d+ s$/);
  await tile(page, 'Lost').click();
  await expect
    .poll(() => page.locator('tbody tr').allTextContents())
    .toEqual([expect.stringMatching(/job_lost.*Never ended/)]);
  await tile(page, 'Expected').click();
  await page.getByRole('link', { name: 'job:job_open' }).click();
  await expect
    .poll(() => drawerOf(page).textContent())
    .toMatch(/Next poll.*"order": 12.*No event has arrived/s);
});

inBrowser('pages cover every event once, and the back button restores a filter', async () => {
  const app = await startApp();
  await app.seed(idsOf('job', 60));
  await app.deliver(runCompleted({ id: 'run_1' }));
  const page = await open(app.url);
  await page.getByText('50 shown').waitFor();
  const first = await keysOn(page);
  await button(page, 'Older').click();
  await page.getByText('11 shown').waitFor();
  expect(new Set([...first, ...(await keysOn(page))]).size).toBe(61);
  expect(await button(page, 'Older').isDisabled()).toBe(true);

  await page.getByLabel('Type').selectOption('run');
  await expect.poll(() => keysOn(page)).toEqual(['run:run_1']);
  await page.goBack();
  await expect.poll(() => keysOn(page)).toEqual(first);
});

inBrowser('a search reaches a match that lies behind thousands of newer events', async () => {
  const { store, name } = await freshStore('sqlite');
  const app = await startApp({ store, name });
  await app.seed(['job_old'], 'The bucket is full');
  for (const batch of ['a', 'b']) await app.seed(idsOf(batch, 2_600));
  expect(await app.inbox.list({ search: 'bucket' })).toEqual({ items: [], cursor: expect.any(String) });

  const page = await open(app.url);
  await page.getByRole('searchbox').fill('BUCKET');
  await expect.poll(() => keysOn(page)).toEqual(['job:job_old']);
});

inBrowser('selected rows are discarded after a confirmation, however long their keys', async () => {
  const app = await startApp();
  const ids = idsOf('猫'.repeat(240), 20);
  await app.seed(ids, 'failed');
  const page = await open(app.url);
  await page.getByLabel('Select this page').check();
  await page.getByLabel(`Select job:${ids[7]}`).uncheck();
  await button(page, 'Discard selected').click();
  await button(page, 'Cancel').click();
  expect((await app.inbox.stats()).dead).toBe(20);

  await button(page, 'Discard selected').click();
  await button(page, 'Discard').click();
  await expect.poll(() => reportOn(page)).toBe('Discarded 19 items.');
  expect(await app.stateOf(ids[7])).toBe('dead');
});

inBrowser('everything that matches is retried, far beyond the page, and nothing else', async () => {
  const app = await startApp();
  await app.seed(idsOf('job_a', 1_100), 'The bucket is full');
  await app.seed(idsOf('job_b', 5), 'No such order');
  app.fix();
  const page = await open(`${app.url}#state=dead&search=bucket`);
  await button(page, 'Retry all matching').click();
  await button(page, 'Retry').click();

  await expect.poll(() => reportOn(page)).toBe('Retried 1,100 items.');
  await expect.poll(() => app.inbox.stats()).toMatchObject({ done: 1_100, dead: 5 });
});

inBrowser('when every match is on screen, one that dies during the confirmation is spared', async () => {
  const app = await startApp();
  await app.seed(['job_1', 'job_2'], 'failed');
  const page = await open(`${app.url}#state=dead`);
  await button(page, 'Discard all matching').click();
  await app.seed(['job_late'], 'failed');
  await button(page, 'Discard').click();

  await expect.poll(() => reportOn(page)).toBe('Discarded 2 items.');
  expect(await app.stateOf('job_late')).toBe('dead');
});

inBrowser('a bulk action can be stopped, and says how far it got', async () => {
  const app = await startApp();
  await app.seed(idsOf('job', 1_100), 'failed');
  const page = await open(`${app.url}#state=dead`);
  await page.route(/api=discard/, (route) =>
    button(page, 'Stop')
      .click()
      .then(() => route.continue()),
  );
  await button(page, 'Discard all matching').click();
  await button(page, 'Discard').click();

  await expect.poll(() => reportOn(page)).toBe('Discarded 1,000 items, then stopped.');
  expect((await app.inbox.stats()).dead).toBe(100);
});

inBrowser('a refused action and stale data say so, and the page recovers unaided', async () => {
  let isSignedIn = true;
  const app = await startApp({ authorize: () => isSignedIn });
  await app.seed(['job_1'], 'failed');
  const page = await open(app.url);
  await page.getByLabel('Select this page').check();
  isSignedIn = false;
  await button(page, 'Retry selected').click();

  await page.getByRole('dialog').getByText('You are not signed in').waitFor();
  await button(page, 'Close').click();
  await page.getByText('Out of date').waitFor();
  isSignedIn = true;
  await page.getByText('Live').waitFor();
});

inBrowser('the keyboard alone finds, opens and retries an event, and keeps its place', async () => {
  const app = await startApp();
  await app.seed(['job_1', 'job_2'], 'The bucket is full');
  await app.seed(['job_3'], 'No such order');
  app.fix();
  const page = await open(app.url);
  const focused = () => page.evaluate(() => document.activeElement.textContent);
  async function tabTo(text) {
    for (let presses = 0; presses < 20 && (await focused()) !== text; presses++)
      await page.keyboard.press('Tab');
    expect(await focused()).toBe(text);
  }
  await page.getByText('3 shown').waitFor();
  await page.keyboard.type('/bucket');
  await page.getByText('2 shown').waitFor();
  const [upper, lower] = await keysOn(page);
  await tabTo(upper);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await button(page, 'Retry').waitFor();
  await tabTo('Retry');
  await page.keyboard.press('Enter');
  await expect.poll(() => reportOn(page)).toBe('Retried 1 item.');
  await page.keyboard.press('Escape');

  await expect.poll(focused).toBe(lower);
  await expect.poll(() => app.handled).toEqual([lower.slice('job:'.length)]);
});
