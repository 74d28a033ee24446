import { runCompleted } from '@org/sume-testing';
import { expect } from 'vitest';
import { gate, idsOf, startApp } from './app.js';
import { button, confirm, drawerOf, inBrowser, keysOn, open, refresh, reportOn } from './browser.js';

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

inBrowser('the oldest pending event shows its age', async () => {
  const app = await startApp({ app: { worker: false } });
  await app.deliver(runCompleted());
  const page = await open(app.url);
  await expect.poll(() => page.locator('.activity dd').last().textContent()).toMatch(/^\d+ s$/);
});

inBrowser('a reload keeps the page, and a page that has emptied says so', async () => {
  const app = await startApp();
  await app.seed(idsOf('job', 52), 'failed');
  const page = await open(`${app.url}#state=dead`);
  await page.getByText('50 shown').waitFor();
  await button(page, 'Older').click();
  await page.getByText('2 shown').waitFor();
  const keys = await keysOn(page);
  await page.reload();
  await page.getByText('Page 2').waitFor();
  await expect.poll(() => keysOn(page)).toEqual(keys);

  await app.inbox.discardMany(keys);
  await refresh(page);
  await page.getByText('Nothing is left on this page').waitFor();
  await button(page, 'Newer').click();
  await page.getByText('50 shown').waitFor();
});

inBrowser(
  'a double click on a row or a confirm button counts as one, and a click outside still closes',
  async () => {
    const app = await startApp();
    await app.seed(idsOf('job', 1_100), 'failed');
    const page = await open(`${app.url}#state=dead`);
    await page.locator('tbody a').first().dblclick({ delay: 60 });
    await drawerOf(page).getByText('No longer retried').waitFor();
    await page.mouse.click(5, 5);
    await drawerOf(page).waitFor({ state: 'detached' });

    const held = gate();
    await page.route(/api=discard/, (route) => held.opened.then(() => route.continue()));
    await button(page, 'Discard all matching').dblclick({ delay: 60 });
    await button(page, 'Discard').dblclick({ delay: 60 });
    held.open();
    await expect.poll(() => reportOn(page)).toBe('Discarded 1,100 items.');
  },
);

inBrowser('a browser whose clock is slow shows true ages, and filters by true periods', async () => {
  const app = await startApp();
  await app.seed(['job_1']);
  const page = await open('about:blank');
  await page.clock.setSystemTime(Date.now() - 4 * 60_000);
  await page.goto(`${app.url}#hours=1`);
  await expect.poll(() => page.locator('tbody time').textContent()).toMatch(/^Received (now|\d+ s ago)$/);
  await page.clock.setSystemTime(Date.now() + 3 * 3_600_000);
  await page.reload();
  await expect.poll(() => keysOn(page)).toEqual(['job:job_1']);
});

inBrowser('pages cover every event once, and the back button restores a filter and a page', async () => {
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
  await page.getByText('11 shown').waitFor();
  await page.goBack();
  await expect.poll(() => keysOn(page)).toEqual(first);
});

inBrowser('a search reaches a match that lies behind thousands of newer events', async () => {
  const app = await startApp();
  // The store searches only for ASCII, so this one is found by reading rows.
  await app.seed(['job_old'], 'The böcket is full');
  for (const batch of ['a', 'b']) await app.seed(idsOf(batch, 2_600));
  expect(await app.inbox.list({ search: 'böcket' })).toEqual({ items: [], cursor: expect.any(String) });

  const page = await open(app.url);
  await page.getByRole('searchbox').fill('BÖCKET');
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
  await page.getByText('2 items in all').waitFor();
  await app.seed(['job_late'], 'failed');
  await confirm(page, 'Discard');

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
  await page.getByText('Live', { exact: true }).waitFor();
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
