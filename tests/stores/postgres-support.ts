import { randomUUID } from 'node:crypto';
import { postgresStore } from '@org/sume-postgres';
import pg from 'pg';
import { inject, onTestFinished } from 'vitest';
import { testReceiver } from '../support/receiver.ts';

export const unique = () => `t_${randomUUID().slice(0, 8)}`;
export const ids = (count) => Array.from({ length: count }, (_, index) => `${index}`);
export const start = (...args) => testReceiver({ store: postgresStore(...args) }).receiver.start();

export function appPool(config = {}) {
  const pool = new pg.Pool({ connectionString: inject('shared').postgres, ...config });
  onTestFinished(() => pool.end());
  return pool;
}

/** A client of the app's, after BEGIN. */
export async function begin(url = inject('shared').postgres, level = 'read committed') {
  const client = new pg.Client(url).on('error', () => {});
  onTestFinished(() => client.end());
  await client.connect();
  await client.query(`BEGIN ISOLATION LEVEL ${level}`);
  return client;
}

/** A session that is closed after the test. */
export async function openSession(store = postgresStore(inject('shared').postgres), options = {}) {
  const session = await store.open({
    name: unique(),
    create: true,
    upgrade: true,
    background: true,
    ...options,
  });
  onTestFinished(() => session.close());
  return session;
}

const body = Buffer.from('{}');
export const lease = { token: 1, leaseMs: 60_000 };
export const event = (key, fields = {}) => ({
  key,
  type: 'job.failed',
  source: 'webhook',
  body,
  trace: null,
  lease,
  ...fields,
});
export const expectation = (key, meta) => ({ key, body, meta, link: null, history: null, dueInMs: 60_000 });
export const submission = (key) => ({ key, body, meta: null, trace: null, digest: key });
export const step = (key, name = 'refund') => ({ claim: { key, token: 1 }, owner: key, name });
export const update = (key, fields = {}) => ({
  key,
  token: 1,
  state: 'done',
  dueInMs: null,
  attempts: 1,
  lapses: 0,
  ...fields,
});
export const request = (queue) => ({ queue, limit: 500, maxBytes: 1e6, types: [], ...lease });
export const never = new AbortController().signal;
