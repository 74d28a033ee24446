import { createReceiver } from '@org/sume-core';
import { postgresStore } from '@org/sume-postgres';
import { redisStore } from '@org/sume-redis';
import { sqliteStore } from '@org/sume-sqlite';
import { memoryStore } from '@org/sume-testing';
import { expect, test } from 'vitest';

test.each([
  [{ secret: undefined }, 'SUME_WEBHOOK_SECRET'],
  [{ secret: ['', ' \n', undefined] }, 'SUME_WEBHOOK_SECRET'],
  [{ store: undefined }, '`store`'],
  [{ store: 'data/sume.db' }, '`store`'],
  [{ name: 'a b' }, '`name`'],
  [{ path: 'webhooks' }, '`path`'],
  [{ toleranceSeconds: 0 }, '`toleranceSeconds`'],
  [{ toleranceSeconds: Number.POSITIVE_INFINITY }, '`toleranceSeconds`'],
  [{ maxBodyBytes: '4mb' }, '`maxBodyBytes`'],
  [{ worker: true }, '`worker`'],
  [{ worker: { concurrency: 0 } }, '`worker.concurrency`'],
  [{ worker: { leaseMs: Number.NaN } }, '`worker.leaseMs`'],
  [{ worker: { timeoutMs: 2 ** 31 } }, '`worker.timeoutMs`'],
  [{ worker: { timeout: 5 } }, '"timeout"'],
  [{ retry: { attempts: 1.5 } }, '`retry.attempts`'],
  [{ retentionMs: -1 }, '`retentionMs`'],
  [{ reconcile: {} }, 'apiKey'],
  [{ onDead: 'alert' }, '`onDead`'],
  [{ logger: {} }, '`logger.info`'],
  [{ handlers: { 'job.complete': () => {} } }, '"job.complete"'],
  [{ handlers: { job: undefined } }, '"job"'],
  [{ handler: {} }, '"handler"'],
])('%j throws at construction and names %s', (options, named) => {
  expect(() => createReceiver({ secret: 'secret', store: memoryStore(), ...options })).toThrow(named);
});

test.each([
  [() => sqliteStore(':memory:'), 'memoryStore()'],
  [() => sqliteStore(undefined), 'path of a file'],
  [() => postgresStore(undefined), 'postgres://'],
  [() => postgresStore('postgres://db', { schema: 'a"; DROP' }), '`schema`'],
  [() => redisStore('postgres://user:hunter2@db'), /^(?!.*hunter2).*redis:\/\//],
  [() => redisStore('redis://cache', { durability: 'none' }), '`durability`'],
  [() => redisStore('redis://cache', { prefix: '{}' }), '`prefix`'],
])('a store refuses a bad argument: %s', (create, named) => {
  expect(create).toThrow(named);
});
