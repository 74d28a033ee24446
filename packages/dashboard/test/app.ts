import { once } from 'node:events';
import { createServer } from 'node:http';
import { createReceiver, PermanentError } from '@org/sume-core';
import { jobCompleted, memoryStore, signedRequest, startFakeSume } from '@org/sume-testing';
import { expect, onTestFinished } from 'vitest';
import { createDashboard } from '../src/index.ts';

export const secret = 'whsec_dashboard';

/** What the page sends with a change. */
export const ACTION = { method: 'POST', headers: { 'x-sume-dashboard': '1' } };

export const urlOf = (server) => `http://127.0.0.1:${server.address().port}`;

export async function serve(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server, 'listening');
  return urlOf(server);
}

/** A running receiver whose handler fails until `fix()` is called, and its dashboard. */
export async function startApp({ store = memoryStore(), name = 'default', app = {}, ...options } = {}) {
  const errors = new Map();
  const handled = [];
  function job(event) {
    if (errors.has(event.id)) throw new PermanentError(errors.get(event.id));
    handled.push(event.id);
  }
  const logger = { info() {}, warn() {}, error() {} };
  const receiver = createReceiver({ secret, store, name, logger, handlers: { job }, ...app });
  onTestFinished(() => receiver.stop());
  const { inbox } = receiver;
  const dashboard = createDashboard({ inbox, authorize: () => true, ...options });

  async function deliver(body) {
    expect((await receiver.receive(signedRequest(body, { secret }))).status).toBe(200);
  }
  /** Delivers a job for each id, and waits until all are dead or, with no error, done. */
  async function seed(ids, error?) {
    const state = error ? 'dead' : 'done';
    const before = (await inbox.stats())[state];
    if (error) for (const id of ids) errors.set(id, error);
    await Promise.all(ids.map((id) => deliver(jobCompleted({ id }))));
    await expect.poll(async () => (await inbox.stats())[state]).toBe(before + ids.length);
  }
  return {
    receiver,
    inbox,
    dashboard,
    url: await serve(dashboard.node),
    handled,
    deliver,
    seed,
    fix: () => errors.clear(),
    stateOf: async (id) => (await inbox.get(`job:${id}`)).state,
  };
}

export const idsOf = (prefix, length) => Array.from({ length }, (_, index) => `${prefix}_${index}`);

/** A fake Sume, and the receiver's options that lead to it. */
export async function withSume(options = {}) {
  const sume = await startFakeSume({ secret, ...options });
  onTestFinished(() => sume.close());
  return { sume, reconcile: { apiKey: sume.apiKey, baseUrl: sume.url } };
}

/** A promise that the test opens when it chooses. */
export function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { open, opened };
}
