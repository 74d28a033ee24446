import { text } from 'node:stream/consumers';
import { expect } from 'vitest';
import { ACTION, idsOf, serve, startApp } from './app.js';
import { button, drawerOf, inBrowser, keysOn, open, reportOn } from './browser.js';

const bodyWith = (id, payload) => `{"event":"job.completed","job_id":"${id}","payload":${payload}}`;

inBrowser('markup in an id, an error or a body stays text, and nothing else is loaded', async () => {
  const markup = '</pre><img src=/injected onerror="document.title=1"><script>document.title=1</script>';
  const app = await startApp();
  await app.seed([markup], markup);
  const page = await open('about:blank');
  const requested = [];
  page.on('request', (request) => requested.push(request.url()));
  await page.goto(app.url);
  await page.locator('tbody a').click();

  expect(await page.locator('pre.problem').textContent()).toBe(markup);
  expect(JSON.parse(await page.locator('.json').textContent()).job_id).toBe(markup);
  expect(await keysOn(page)).toEqual([`job:${markup}`]);
  expect(await page.title()).toBe('Sume webhooks');
  expect(requested.filter((url) => !url.startsWith(`${app.url}/?`))).toEqual([`${app.url}/`]);
});

inBrowser('numbers and escapes show as they were sent', async () => {
  const app = await startApp();
  await app.deliver(
    bodyWith('job_1', String.raw`{ "seed" : 12345678901234567890,"a":"\u00e9\"{,\\","b":[]}`),
  );
  const page = await open(`${app.url}#key=job:job_1`);
  expect(await page.locator('.json').textContent()).toContain(
    ['{', '  "seed": 12345678901234567890,', String.raw`  "a": "\u00e9\"{,\\",`, '  "b": []', '}'].join(
      '\n  ',
    ),
  );
});

for (const [what, payload] of [
  ['a 3 MB string', `"${'😀'.repeat(750_000)}"`],
  ['a million values', `[${'0,'.repeat(1_000_000)}0]`],
  ['100,000 levels', '['.repeat(100_000) + ']'.repeat(100_000)],
]) {
  inBrowser(`a body of ${what} shows its start, and downloads whole`, async () => {
    const app = await startApp();
    const body = bodyWith('job_1', payload);
    await app.deliver(body);
    const page = await open(`${app.url}#key=job:job_1`);
    await drawerOf(page).getByText('Only the start').waitFor();
    const shown = await page.locator('.json').textContent();
    expect(shown).toContain('"job_id": "job_1"');
    expect(shown).not.toContain('\uFFFD');
    expect(shown.length).toBeLessThan(150_000);

    const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Download').click()]);
    expect((await text(await download.createReadStream())) === body).toBe(true);
  });
}

inBrowser('HTTP Basic signs the page and its actions in', async () => {
  const authorize = (request) => request.headers.authorization === `Basic ${btoa('ops:pass')}`;
  const app = await startApp({ authorize, challenge: 'Basic realm="Sume"' });
  await app.seed(['job_1'], 'failed');
  app.fix();
  const page = await open(`${app.url.replace('//', '//ops:pass@')}#key=job:job_1`);
  await button(page, 'Retry').click();
  await expect.poll(() => app.stateOf('job_1')).toBe('done');
});

inBrowser("another origin cannot act, even when the app's CORS policy allows everyone", async () => {
  const app = await startApp();
  await app.seed(['job_1'], 'failed');
  const url = await serve((request, response) => {
    response.setHeader('access-control-allow-origin', '*').setHeader('access-control-allow-headers', '*');
    return request.method === 'OPTIONS' ? response.end() : app.dashboard.node(request, response);
  });
  const page = await open(await serve((_request, response) => response.end('Another app')));
  const answer = await page.evaluate(
    async ([target, init]) => (await fetch(target, init)).json(),
    [`${url}?api=discard&key=job:job_1`, ACTION],
  );
  expect(answer.error).toBe('cross_site');
  expect(await app.stateOf('job_1')).toBe('dead');
});

inBrowser('the page follows the colour scheme, and fits every width', async () => {
  const app = await startApp();
  await app.seed(['x'.repeat(250)], 'y'.repeat(2_000));
  const page = await open(`${app.url}#state=dead`);
  await page.locator('tbody a').waitFor();
  const brightness = async (colorScheme) => {
    await page.emulateMedia({ colorScheme });
    return page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)[0]));
  };
  expect(await brightness('light')).toBeGreaterThan(200);
  expect(await brightness('dark')).toBeLessThan(50);
  for (const width of [320, 740, 1_020, 1_600]) {
    await page.setViewportSize({ width, height: 800 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
});

inBrowser('a denied visitor gets a page that says so', async () => {
  const page = await open((await startApp({ authorize: () => false })).url);
  expect(await page.getByRole('heading').textContent()).toBe('Access denied');
});

inBrowser(
  'on a phone, rows say it all, targets fit a thumb, paging goes to the top and reports show',
  async () => {
    const app = await startApp();
    await app.seed(idsOf('job_8e6b623c-1ffa-4461', 110), 'The bucket is full');
    const phone = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };
    const page = await open(app.url, phone);
    const row = page.locator('tbody tr').first();
    expect(await row.innerText()).toMatch(/job.completed.*The bucket is full.*Received/s);
    const isCut = (cell) => cell.scrollWidth > cell.clientWidth;
    expect(await row.locator('.key').evaluate(isCut)).toBe(false);
    for (const target of [row.locator('label'), button(page, 'Older'), page.getByLabel('Type')]) {
      const { width, height } = await target.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    }
    await button(page, 'Older').tap();
    await page.getByText('Page 2').waitFor();
    await page.getByText('50 shown').waitFor();
    const { y } = await row.boundingBox();
    expect([y > 0, y < 700]).toEqual([true, true]);

    await row.locator('a').tap();
    await button(page, 'Retry').tap();
    await expect.poll(() => reportOn(page)).toBe('Retried 1 item.');
    // What is drawn there must change when the report is taken away.
    const clip = await page.locator('.toast').boundingBox();
    const shown = await page.screenshot({ clip });
    await page.locator('.toast').evaluate((toast) => toast.style.setProperty('visibility', 'hidden'));
    expect(shown.equals(await page.screenshot({ clip }))).toBe(false);
  },
);
