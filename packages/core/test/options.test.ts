import { createReceiver } from '@org/sume-core';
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
  [{ handlers: { job: {} } }, '"job"'],
  [{ handlers: { job: { bill: 'yes' } } }, '"job"'],
  [{ handlers: { job: { '': () => {} } } }, 'name'],
  [{ worker: { graceMs: -1 } }, '`worker.graceMs`'],
  [{ secret: '' }, 'SUME_WEBHOOK_SECRET'],
  [{ webhookUrl: 'http://app.example.com/hook' }, 'HTTPS'],
  [{ webhookUrl: 'https://localhost/hook', reconcile: { apiKey: 'key' } }, 'local or private'],
  [{ reconcile: { apiKey: 'key', discover: { match: () => true, backfill: 'yes' } } }, 'backfill'],
])('%j throws at construction and names %s', (options, named) => {
  expect(() => createReceiver({ secret: 'secret', store: memoryStore(), ...options })).toThrow(named);
});
