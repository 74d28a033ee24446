import { memoryStore } from '@org/sume-testing';
import { expect, onTestFinished } from 'vitest';
import { gate, idsOf, serve, startApp } from './app.js';
import { button, confirm, inBrowser, keysOn, open, questionOf, refresh, reportOn, tile } from './browser.js';

/** While it is frozen, whatever awaits `thawed()` waits. */
function freezer() {
  let frozen = gate();
  frozen.open();
  onTestFinished(() => frozen.open());
  return {
    thawed: () => frozen.opened,
    freeze() {
      frozen = gate();
    },
    thaw: () => frozen.open(),
  };
}

function freezableStore({ thawed }) {
  const store = memoryStore();
  const waiting = ([name, call]) => [name, (...args) => thawed().then(() => call(...args))];
  return {
    async open(options) {
      const { watch, notify, close, ...calls } = await store.open(options);
      return { ...Object.fromEntries(Object.entries(calls).map(waiting)), watch, notify, close };
    },
  };
}

for (const part of ['store', 'app']) {
  inBrowser(`a frozen ${part} brings a warning, and fresh data once it resumes`, async () => {
    const ice = freezer();
    const app = await startApp(part === 'store' ? { store: freezableStore(ice) } : {});
    const url = await serve(async (request, response) => {
      if (part === 'app') await ice.thawed();
      await app.dashboard.node(request, response);
    });
    const page = await open(url);
    await page.getByText('Live', { exact: true }).waitFor();
    ice.freeze();
    await refresh(page);
    await page.getByText('Out of date').waitFor();
    await page.getByText('did not answer within 5 s. What is shown below may be old').waitFor();
    ice.thaw();
    await app.seed(['job_1']);

    await expect.poll(() => tile(page, 'Done').locator('strong').textContent()).toBe('1');
    await expect.poll(() => keysOn(page)).toEqual(['job:job_1']);
    await page.getByText('Live', { exact: true }).waitFor();
  });
}

for (const [what, cuts] of [
  ['every time', Number.POSITIVE_INFINITY],
  ['once, so that the browser may repeat it', 1],
]) {
  inBrowser(`a discard whose reply is cut ${what}, says that it may have happened`, async () => {
    const app = await startApp();
    await app.seed(['job_1'], 'failed');
    let left = cuts;
    const url = await serve((request, response) => {
      if (request.method === 'POST' && left-- > 0) response.end = () => request.socket.destroy();
      return app.dashboard.node(request, response);
    });
    const page = await open(`${url}#key=job_1`);
    await button(page, 'Discard').click();
    await confirm(page, 'Discard');
    await page.getByText('discard may have happened').waitFor();
    expect(await page.getByText('Discarded 0 items').count()).toBe(0);
    expect(await app.stateOf('job_1')).toBe('discarded');
  });
}

inBrowser('ticked rows keep their place and still refresh, through an outage too', async () => {
  const app = await startApp();
  await app.seed(['job_1', 'job_2'], 'failed');
  const page = await open(app.url);
  await page.getByText('2 shown').waitFor();
  await page.route(/api=list/, (route) => route.abort());
  await page.getByText('The server cannot be reached').waitFor();
  await app.inbox.discard('job:job_1');
  await page.getByLabel('Select this page').check();
  await app.seed(idsOf('job_new', 60));
  await page.unroute(/api=list/);

  await page.getByText('1 selected').waitFor();
  expect(await page.getByRole('alert').count()).toBe(0);
  expect((await keysOn(page)).sort()).toEqual(['job:job_1', 'job:job_2']);
  await app.inbox.discard('job:job_2');
  await page.getByText('50 shown').waitFor();
});

inBrowser('a discard that someone else has made first is not counted as this one', async () => {
  const app = await startApp();
  await app.seed(['job_1', 'job_2'], 'failed');
  const page = await open(`${app.url}#state=dead`);
  await button(page, 'Discard all matching').click();
  await questionOf(page).getByText('2 items in all').waitFor();
  await app.inbox.discard('job:job_1');
  await confirm(page, 'Discard');
  await expect.poll(() => reportOn(page)).toMatch(/^Discarded 1 of 2 items. The rest had changed already/);
});
