export type Ending = 'completed' | 'failed' | 'canceled' | 'skipped';

const ENDINGS = new Map<string, Ending>([
  ['completed', 'completed'],
  ['ok', 'completed'],
  ['failed', 'failed'],
  ['error', 'failed'],
  ['canceled', 'canceled'],
  ['cancelled', 'canceled'],
  ['skipped', 'skipped'],
]);

const UNFINISHED = new Set([
  'accepted',
  'created',
  'in_progress',
  'in_queue',
  'pending',
  'processing',
  'progress',
  'queued',
  'retrying',
  'running',
  'scheduled',
  'started',
  'starting',
  'submitted',
  'waiting',
]);

const asWord = (status: unknown): string => (typeof status === 'string' ? status.toLowerCase() : '');

/** How a status word says that the work ended, in any of Sume's spellings. */
export const endingOf = (status: unknown): Ending | undefined => ENDINGS.get(asWord(status));

export const isUnfinished = (status: unknown): boolean => UNFINISHED.has(asWord(status));
