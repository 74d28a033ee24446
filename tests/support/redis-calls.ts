// Shorthands for tests that call the Redis store directly.
import { redisStore } from '@org/sume-redis';
import type { TestContext } from 'vitest';
import { startRedis } from './servers.ts';

export const OPEN = { name: 'default', create: true, upgrade: true, background: true };
export const TOKEN = 2 ** 48 - 1;

export const event = (id: string, leaseMs = 60_000) => ({
  key: `job:${id}`,
  type: 'job.completed',
  source: 'webhook',
  body: Buffer.from(`{"job_id":"${id}"}`),
  trace: null,
  lease: leaseMs ? { token: TOKEN, leaseMs } : null,
});

export const done = (id: string) => ({
  key: `job:${id}`,
  token: TOKEN,
  state: 'done',
  dueInMs: null,
  attempts: 1,
  lapses: 0,
});

export const step = (id: string, name: string) => ({
  claim: { key: `job:${id}`, token: TOKEN },
  owner: `job:${id}`,
  name,
  result: '1',
});

export const expectation = (id: string) => ({
  key: `job:${id}`,
  body: Buffer.from('{}'),
  meta: '{"order":1}',
  link: null,
  history: null,
  dueInMs: 60_000,
});

export const submission = (id: string) => ({
  key: `submission:${id}`,
  body: Buffer.from('{}'),
  meta: null,
  trace: null,
  digest: id,
});

export const CLAIM = { queue: 'events', limit: 10, maxBytes: 1e6, types: [], token: TOKEN, leaseMs: 60_000 };

/** A session that is closed after the test. */
export async function openSession(context: TestContext, source, options = {}, name = OPEN.name) {
  const session = await redisStore(source, options).open({ ...OPEN, name });
  context.onTestFinished(() => session.close());
  return session;
}

/** A server that is removed after the test. */
export async function ownServer(context: TestContext, settings = {}) {
  const server = await startRedis({ settings });
  context.onTestFinished(() => server.remove());
  return server;
}

/** A client of the app's, which is disconnected after the test. */
export function lent<T extends { on(...args): unknown; disconnect(): void }>(
  context: TestContext,
  client: T,
): T {
  client.on('error', () => {});
  context.onTestFinished(() => client.disconnect());
  return client;
}
