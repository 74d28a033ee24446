import { openInbox } from '@org/sume-core';
import { memoryStore } from '@org/sume-testing';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createDashboard } from '../src/index.ts';
import { ACTION, serve, startApp } from './app.js';

const DISCARD = '?api=discard&key=job:job_1';
const READS = ['', '?file=script', '?api=overview', '?api=list', '?api=download&key=job:job_1'];

describe('createDashboard', () => {
  const inbox = openInbox({ store: memoryStore() });
  const authorize = () => true;

  it.each([
    ['no authorize', { inbox }, /`authorize` must be a function/],
    ['authorize: true', { inbox, authorize: true }, /`authorize` must be a function/],
    ['a misspelt option', { inbox, authorise: authorize }, /no option "authorise"/],
    ['a store for an inbox', { inbox: memoryStore(), authorize }, /`receiver.inbox`/],
    ['a line break in the challenge', { inbox, authorize, challenge: 'Basic\n' }, /challenge/],
  ])('refuses %s', (_what, options, message) => {
    expect(() => createDashboard(options)).toThrow(message);
  });

  it('refuses a Koa mount without a prefix', () => {
    expect(() => createDashboard({ inbox, authorize }).koa()).toThrow(/starts with a slash/);
  });
});

describe('authorize', () => {
  it.each([
    ['returns false', () => false],
    ['returns nothing', () => {}],
    ['returns a truthy value', () => 'true'],
    ['resolves to an object', async () => ({ ok: false })],
    ['throws', () => JSON.parse('private')],
    ['rejects', () => Promise.reject(new Error('private'))],
  ])('denies every part when it %s', async (_what, authorize) => {
    const app = await startApp({ authorize });
    await app.seed(['job_1'], 'private');
    const requests = [...READS.map((part) => fetch(app.url + part)), fetch(app.url + DISCARD, ACTION)];
    for (const response of await Promise.all(requests)) {
      expect(response.status).toBe(403);
      expect(await response.text()).not.toMatch(/private|job_1/);
    }
    expect(await app.stateOf('job_1')).toBe('dead');
  });

  it('can read a cookie, and be asynchronous', async () => {
    const { url } = await startApp({ authorize: async (request) => request.headers.cookie === 'user=admin' });
    expect((await fetch(url, { headers: { cookie: 'user=admin' } })).status).toBe(200);
    expect((await fetch(url, { headers: { cookie: 'user=guest' } })).status).toBe(403);
  });

  it('asks for credentials when there is a challenge', async () => {
    const response = await fetch(
      (await startApp({ authorize: () => false, challenge: 'Basic realm="Sume"' })).url,
    );
    expect([response.status, response.headers.get('www-authenticate')]).toEqual([401, 'Basic realm="Sume"']);
  });
});

describe('a change', () => {
  const withHeaders = (headers) => ({ ...ACTION, headers: { ...ACTION.headers, ...headers } });

  it.each([
    ['by GET', 405, { headers: ACTION.headers }],
    ["without the page's header", 403, { method: 'POST' }],
    ['from another site', 403, withHeaders({ 'sec-fetch-site': 'cross-site' })],
    ['from a sibling subdomain', 403, withHeaders({ 'sec-fetch-site': 'same-site' })],
    ['from another origin over plain HTTP', 403, withHeaders({ origin: 'http://other.example' })],
    ['from a sandboxed frame', 403, withHeaders({ origin: 'null' })],
  ])('is refused %s', async (_how, status, init) => {
    const app = await startApp();
    await app.seed(['job_1'], 'failed');
    expect((await fetch(app.url + DISCARD, init)).status).toBe(status);
    expect(await app.stateOf('job_1')).toBe('dead');
  });

  it.each([
    ['over plain HTTP', (url) => ({ origin: url })],
    [
      'through a proxy that changes the host',
      () => ({ origin: 'https://app.example', 'sec-fetch-site': 'same-origin' }),
    ],
  ])('is accepted from the page %s', async (_how, headers) => {
    const app = await startApp();
    await app.seed(['job_1'], 'failed');
    await fetch(app.url + DISCARD, withHeaders(headers(app.url)));
    expect(await app.stateOf('job_1')).toBe('discarded');
  });

  it('by search does not widen from a finished id to the ids that contain it', async () => {
    const app = await startApp();
    await app.seed(['job_1']);
    await app.seed(['job_10'], 'failed');
    const response = await fetch(`${app.url}?api=discard-matching&search=job_1`, ACTION);
    expect(await response.json()).toMatchObject({ changed: 0, cursor: null });
  });
});

it('lets a link on another site open the page, but not read events', async () => {
  const { url } = await startApp();
  const init = { headers: { 'sec-fetch-site': 'cross-site' } };
  expect((await fetch(url, init)).status).toBe(200);
  expect((await fetch(`${url}?api=list`, init)).status).toBe(403);
});

it('sends every part uncached, under a policy that allows nothing inline, foreign or framing', async () => {
  const app = await startApp();
  await app.seed(['job_1']);
  for (const part of READS) {
    const { headers, status } = await fetch(app.url + part);
    const policy = headers.get('content-security-policy');
    expect(status).toBe(200);
    expect(policy).toMatch(/default-src 'none'.*frame-ancestors 'none'/);
    expect(policy).not.toMatch(/unsafe|\*|:/);
    expect(headers.get('cache-control')).toBe('no-store');
    expect(headers.get('x-content-type-options')).toBe('nosniff');
  }
});

it.each([
  ['?api=list&state=deceased', 400, '`state` must be'],
  ['?api=list&cursor=%ff', 400, '`cursor` must be'],
  ['?api=list&limit=all', 400, '`limit` must be'],
  ['?api=entry&key=%00', 404, 'has that key'],
  ['?api=count-discard-matching&search=%20', 400, '`search` must be'],
  ['?api=constructor', 404, 'no such part'],
  ['?file=../package.json', 404, 'no such part'],
])('answers %s with %i and the cause', async (query, status, message) => {
  const response = await fetch((await startApp()).url + query);
  expect(response.status).toBe(status);
  expect((await response.json()).message).toContain(message);
});

it('checks health once for a burst of requests, because a check writes to the store', async () => {
  const { url, inbox } = await startApp();
  const health = vi.spyOn(inbox, 'health');
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  for (let sent = 0; sent < 5; sent++) await fetch(`${url}?api=status`);
  expect(health).toHaveBeenCalledTimes(1);
});

it('answers 503 with the cause when the store is down', async () => {
  const inbox = openInbox({ store: { open: () => Promise.reject(new Error('connection refused')) } });
  const response = await fetch(
    `${await serve(createDashboard({ inbox, authorize: () => true }).node)}?api=list`,
  );
  expect(response.status).toBe(503);
  expect((await response.json()).message).toContain('connection refused');
});
