import { openInbox } from '@org/sume-core';
import { jobCompleted, signedRequest } from '@org/sume-testing';
import { expect, onTestFinished } from 'vitest';
import { createDashboard } from '../src/index.ts';
import { gate, idsOf, serve, startApp, withSume } from './app.js';
import {
  button,
  confirm,
  drawerOf,
  inBrowser,
  keysOn,
  open,
  questionOf,
  reportOn,
  tile,
  timelineOf,
} from './browser.js';

/** What depends on the store. It runs here in memory, and in tests/dashboard on the three stores. */
export function onEveryStore(fresh) {
  inBrowser('an event goes from dead to done through the page, and keeps its history', async () => {
    const app = await startApp(fresh());
    await app.seed(['job_fine']);
    await app.seed(['job_1'], 'The bucket is full');
    const page = await open(app.url);

    await tile(page, 'Dead').click();
    await expect.poll(() => keysOn(page)).toEqual(['job:job_1']);
    await page.getByRole('link', { name: 'job:job_1' }).click();
    const details = () => drawerOf(page).textContent();
    await expect.poll(details).toMatch(/Dead.*Attempts1.*Last errorThe bucket is full.*"job_id": "job_1"/s);
    app.fix();
    await button(page, 'Retry').click();

    await expect.poll(details).toContain('Done Handled');
    expect(await details()).toMatch(/Arrived by webhook.*Attempt 1 failed.*The bucket is full.*Handled/s);
    expect(await drawerOf(page).locator('.problem').count()).toBe(0);
    const { handledAt } = await app.inbox.get('job:job_1');
    expect(await page.locator('.timeline time').last().getAttribute('datetime')).toBe(handledAt.toJSON());
    expect(app.handled).toEqual(['job_fine', 'job_1']);
    await button(page, 'Close').click();
    await expect.poll(() => tile(page, 'Done').locator('strong').textContent()).toBe('2');
    await page.getByText('Nothing matches').waitFor();
  });

  inBrowser('a search tells never arrived from hidden, and marks near matches', async () => {
    const app = await startApp(fresh());
    await app.seed(['job_123']);
    await app.seed(['job_1234'], 'failed');
    const page = await open(`${app.url}#search=job_12`);
    await page.getByText(/"job_12".*never arrived.*near matches/).waitFor();
    expect(await page.locator('tbody .near').count()).toBe(2);

    await page.goto(`${app.url}#search=job_123&state=dead`);
    await page.getByText('job:job_123 is done, hidden by your filter.').waitFor();
    await page.getByText('0 shown').waitFor();
    await button(page, 'Remove the filter').click();
    await expect.poll(() => keysOn(page)).toEqual(['job:job_123']);
    expect(await page.locator('.near, .verdict').count()).toBe(0);
  });

  inBrowser(
    'a discard by filter counts by state, and spares open work and what came or died later',
    async () => {
      const running = gate();
      onTestFinished(running.open);
      const job = async ({ id }) => {
        if (id === 'job_slow') await running.opened;
        throw new Error('failed');
      };
      const app = await startApp({ ...fresh(), app: { handlers: { job }, retry: { attempts: 1 } } });
      await app.seed(idsOf('job', 60), 'failed');
      await app.deliver(jobCompleted({ id: 'job_slow' }));
      await app.receiver.expectJob({ request_id: 'job_open' });
      const page = await open(`${app.url}#search=+`);
      await page.getByText('50 shown').waitFor();
      expect(await button(page, 'Discard all matching').count()).toBe(0);

      await page.getByLabel('Type').selectOption('job');
      await button(page, 'Discard all matching').click();
      await page.getByText('60 items in all').waitFor();
      expect((await page.locator('.tally li').allTextContents()).sort()).toEqual(['Dead 60', 'Expected 1']);
      await app.seed(['job_late'], 'failed');
      running.open();
      await expect.poll(() => app.stateOf('job_slow')).toBe('dead');
      await confirm(page, 'Discard');

      await expect.poll(() => reportOn(page)).toBe('Discarded 60 items.');
      expect(await app.inbox.stats()).toMatchObject({ discarded: 60, dead: 2, expected: 1 });
    },
  );

  inBrowser('an order is found by its idempotency key, with one timeline, and erased', async () => {
    const { sume, reconcile } = await withSume({ realTime: true });
    let tries = 0;
    const deliver = (_event, ctx) => ctx.step('save', () => 1);
    function notify() {
      if (++tries === 1) throw new Error('Mail is down');
    }
    const handlers = { job: { deliver, notify } };
    const app = await startApp({ ...fresh(), app: { reconcile, handlers, retry: { baseMs: 50 } } });
    sume.deliverTo(await serve(app.receiver.node));
    const options = { input: { prompt: 'a kite' }, idempotencyKey: 'order-7', meta: { email: 'private' } };
    const key = await app.receiver.submitJob('/v1/image-router/generate', options);
    await expect.poll(() => app.inbox.get(key)).toMatchObject({ state: 'done' });
    const { linkedKey } = await app.inbox.get(key);
    await sume.finish(linkedKey.slice('job:'.length));
    const { event } = await app.receiver.waitFor(key);

    const page = await open('about:blank');
    const hosts = new Set();
    page.on('request', (request) => hosts.add(new URL(request.url()).origin));
    await page.goto(`${app.url}#search=order-7`);
    await page.getByRole('link', { name: linkedKey }).click();
    await drawerOf(page).getByText('Timeline').waitFor();
    const timeline = await timelineOf(page);
    expect(timeline.slice(0, 3)).toEqual([
      'Submitted',
      'Accepted by Sume',
      'Arrived by webhook: job.completed',
    ]);
    expect(timeline.slice(3, -1).sort()).toEqual([
      expect.stringContaining('Attempt 1 failed in handler "notify"'),
      'Handler "deliver" finished',
      'Step "save" finished',
    ]);
    expect(timeline.at(-1)).toBe('Handled');
    expect(await page.locator('.artifact a').getAttribute('href')).toBe(event.artifacts[0].url);
    expect([...hosts]).toEqual([app.url]);

    await drawerOf(page).getByRole('link', { name: key }).click();
    await drawerOf(page).getByText('a kite').waitFor();
    expect(await timelineOf(page)).toEqual(timeline);
    await button(page, 'Erase').click();
    await questionOf(page).getByText('so is a result that comes later').waitFor();
    expect((await app.inbox.get(linkedKey)).meta).toEqual(options.meta);
    await confirm(page, 'Erase');
    await drawerOf(page).getByText('The body has been erased').waitFor();
    expect(await app.inbox.get(linkedKey)).toMatchObject({ isErased: true, meta: undefined });
  });

  inBrowser(
    "another process's page shows a revoked key and a wrong secret, and a lost row's age",
    async () => {
      const { sume, reconcile } = await withSume();
      const { store, name } = fresh();
      const polling = { ...reconcile, firstPollMs: 0, giveUpMs: 1 };
      const first = await startApp({ store, name, app: { worker: false, reconcile: polling } });
      const key = await first.receiver.expectJob(sume.submitJob());
      await expect
        .poll(() => first.receiver.drain().then(() => first.inbox.stats()))
        .toMatchObject({ lost: 1 });
      const { receivedAt } = await first.inbox.get(key);
      await first.receiver.stop();
      const revoked = { ...reconcile, apiKey: 'revoked', firstPollMs: 0 };
      const { receiver } = await startApp({ store, name, app: { worker: false, reconcile: revoked } });
      await receiver.expectJob(sume.submitJob());
      await receiver.receive(signedRequest(jobCompleted(), { secret: 'another' }));
      await receiver.drain();
      await receiver.stop();

      const inbox = openInbox({ store, name });
      onTestFinished(() => inbox.close());
      const page = await open(await serve(createDashboard({ inbox, authorize: () => true }).node));
      await page.getByText(`Inbox "${inbox.name}" in ${store.label}`).waitFor();
      expect(await page.locator('main > :first-child').textContent()).toMatch(
        /^API unauthorized.*key.*Deliveries refused.*Refused deliveries: 1Signature mismatch: 1.*secret/s,
      );
      await page.getByLabel(`Select ${key}`).check();
      await button(page, 'Retry selected').click();
      const row = page.locator('tbody tr', { hasText: key });
      await expect.poll(() => row.locator('.badge').textContent()).toBe('Expected');
      expect(await row.locator('time').textContent()).toMatch(/^Expected /);
      expect(await row.locator('time').getAttribute('datetime')).toBe(receivedAt.toJSON());
    },
  );
}
