import { isRecord } from '../support/check.js';
import type { JsonObject } from './envelope.js';
import { sha256 } from './key.js';
import { type Ending, endingOf, isUnfinished } from './status.js';

export type Family = 'job' | 'run' | 'other';

export interface Identity {
  family: Family;
  id: string;
  status: Ending | 'unknown';
}

const JOB_EVENTS = new Map<string, Ending>([
  ['job.completed', 'completed'],
  ['job.failed', 'failed'],
  ['job.canceled', 'canceled'],
]);

export const usableId = (id: unknown): string | undefined =>
  typeof id === 'string' && id.trim() !== '' ? id : undefined;

export function jobStatus(status: unknown): Exclude<Identity['status'], 'skipped'> {
  const ending = endingOf(status);
  return ending === undefined || ending === 'skipped' ? 'unknown' : ending;
}

function asJob(body: JsonObject, name: string): Identity | undefined {
  const id = usableId(body.job_id) ?? usableId(body.request_id);
  const named = JOB_EVENTS.get(name);
  if (id === undefined || (!named && isUnfinished(body.status))) return undefined;
  return { family: 'job', id, status: named ?? jobStatus(body.status) };
}

function asRun(body: JsonObject, name: string): Identity | undefined {
  const id = usableId(body.request_id);
  if (id === undefined || name.startsWith('job.') || name.startsWith('webhook.')) return undefined;
  // Run event names are unknown, so their last word is read whatever the separator.
  const lastWord = name.slice(Math.max(...['.', '_', ':', '-'].map((mark) => name.lastIndexOf(mark))) + 1);
  const words = [isRecord(body.payload) ? body.payload.status : undefined, lastWord, body.status];
  if (words.some(isUnfinished) || name.endsWith('in_queue')) return undefined;
  return { family: 'run', id, status: words.map(endingOf).find(Boolean) ?? 'unknown' };
}

/** Says what a webhook's body is about. */
export function classify(body: JsonObject, bytes: Uint8Array | string): Identity {
  const name = typeof body.event === 'string' ? body.event : '';
  const isJob = JOB_EVENTS.has(name) || (name === '' && usableId(body.job_id) !== undefined);
  const identity = isJob ? asJob(body, name) : asRun(body, name);
  // Keyed by content, so that a progress report never makes the event that ends the work a duplicate.
  return identity ?? { family: 'other', id: sha256(bytes), status: 'unknown' };
}
