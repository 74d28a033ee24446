import { once } from 'node:events';
import { get } from 'node:http';
import { jobCompleted, signedRequest } from '@org/sume-testing';
import { expect, test } from 'vitest';
import { app, daemon, freshSqlite, SECRET } from './support.ts';

async function statusOf(url, headers = {}) {
  const [response] = await once(get(url, { headers, agent: false }), 'response');
  return response.resume().statusCode;
}

test('ui swaps its link, once, for a cookie that opens the dashboard on loopback only', async () => {
  const { receiver, flags, env } = await app({ on: freshSqlite() });
  await receiver.receive(signedRequest(jobCompleted({ id: 'j' }), { secret: SECRET }));
  const { printed, stop } = await daemon(['ui', ...flags], env);
  const link = new URL(printed.url);
  expect(link.hostname).toBe('127.0.0.1');
  expect(await statusOf(link.origin)).toBe(403);
  expect(await statusOf(`${link}x`)).toBe(403);
  expect(await statusOf(link, { host: 'rebound.example' })).toBe(403);

  const { headers } = await fetch(link, { redirect: 'manual' });
  const page = new URL(headers.get('location'), link);
  const [cookie, ...attributes] = headers.get('set-cookie').split('; ');
  expect(attributes).toEqual([`Path=${page.pathname}`, 'HttpOnly', 'SameSite=Lax']);
  expect(await statusOf(link)).toBe(403);
  expect(await statusOf(link, { cookie })).toBe(303);
  expect(await statusOf(page)).toBe(403);
  expect(await statusOf(page, { cookie, host: 'localhost.rebound.example' })).toBe(403);
  expect(await statusOf(page, { cookie: `other=1; ${cookie}` })).toBe(200);

  await fetch(`${page}?api=discard&key=job:j`, {
    method: 'POST',
    headers: { cookie, 'x-sume-dashboard': '1' },
  });
  expect((await receiver.inbox.get('job:j')).state).toBe('discarded');
  expect(await stop()).toBe(0);
});
