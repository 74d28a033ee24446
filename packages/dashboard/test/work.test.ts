import { jobCompleted, memoryStore } from '@org/sume-testing';
import { expect } from 'vitest';
import { startApp, withSume } from './app.js';
import { button, confirm, drawerOf, inBrowser, keysOn, open, questionOf, timelineOf } from './browser.js';
import { onEveryStore } from './every-store.js';

onEveryStore(() => ({ store: memoryStore() }));

inBrowser('discarding an expectation says that its webhook is still handled, and it is', async () => {
  const app = await startApp();
  await app.receiver.expectJob({ request_id: 'job_open' }, { meta: { order: 12 } });
  const page = await open(`${app.url}#key=job_open`);
  await expect
    .poll(() => drawerOf(page).textContent())
    .toMatch(/job:job_open.*Next poll.*"order": 12.*No event has arrived/s);
  await button(page, 'Discard').click();
  await questionOf(page).getByText('If its webhook comes, it is still handled').waitFor();
  expect(await questionOf(page).textContent()).not.toContain('never handled');
  await confirm(page, 'Discard');
  await drawerOf(page).getByText('No longer polled').waitFor();
  await app.deliver(jobCompleted({ id: 'job_open' }));
  await expect.poll(() => app.handled).toEqual(['job_open']);
});

inBrowser(
  'a dead submission shows its sends, its call of onDead, and that it may have been billed',
  async () => {
    const { sume, reconcile } = await withSume();
    sume.intercept(({ method }) => (method === 'POST' ? new Response('', { status: 502 }) : undefined));
    const app = await startApp({ app: { reconcile, retry: { attempts: 1 }, onDead() {} } });
    const key = await app.receiver.submitJob('/v1/image-router/generate', {
      input: {},
      idempotencyKey: 'order-7',
    });
    await expect.poll(() => app.inbox.get(`ondead:${key}`)).toMatchObject({ state: 'done' });
    const page = await open(app.url);
    await button(page, '1 dead').click();
    await expect.poll(() => keysOn(page)).toEqual([key]);
    await page.getByRole('link', { name: key }).click();
    await expect
      .poll(() => timelineOf(page))
      .toEqual([
        'Submitted',
        expect.stringContaining('Send 1 failed'),
        'Submission marked dead',
        'onDead finished',
      ]);
    expect(await page.locator('.standing').textContent()).toContain('may have been billed');
    await button(page, 'Discard').click();
    await questionOf(page).getByText('that only stops the resends').waitFor();
  },
);

inBrowser('only an artifact with a web address becomes a link', async () => {
  const app = await startApp();
  const artifacts = [
    null,
    { url: 7 },
    { url: 'javascript:void 0' },
    { url: `${app.url}/a.png`, stage: 'poster' },
  ];
  await app.deliver({ ...jobCompleted({ id: 'job_1' }), payload: { artifacts } });
  const page = await open(`${app.url}#key=job_1`);
  await expect.poll(() => page.locator('.artifact').allTextContents()).toEqual([`poster ${app.url}/a.png`]);
});
