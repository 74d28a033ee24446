import {
  type HourActivity,
  KINDS,
  newestFirst,
  QUEUES,
  type StepId,
  type StepRecord,
  type StepStatus,
  type StoreSession,
} from '@org/sume-core/store';
import type { ReadScript, Run } from './scripts.js';
import { fromJson, isErased, listOf, type Page, toDetailedRow, toRow } from './wire.js';

type Reads = Pick<
  StoreSession,
  'readSteps' | 'get' | 'peek' | 'list' | 'search' | 'endedSince' | 'summary' | 'activity'
>;

interface StoredStep {
  order: number;
  finishedAt: number;
  result?: string;
}

export const stepInput = ({ claim, owner, name }: StepId) => ({
  key: claim.key,
  token: claim.token,
  owner,
  name,
});

export function toStepStatus(reply: Buffer): StepStatus {
  const text = reply.toString();
  return text === 'new' || text === 'lease_lost' ? text : { result: JSON.parse(text).result ?? null };
}

/** Takes names and records in turn. */
const toStepRecords = (hash: Buffer[]): StepRecord[] =>
  hash
    .flatMap((item, index) =>
      index % 2 ? { name: String(hash[index - 1]), ...fromJson<StoredStep>(item) } : [],
    )
    .sort((a, b) => a.order - b.order)
    .map(({ name, result = null, finishedAt }) => ({ name, result, finishedAt }));

/** In the order in which rows usually pass through the states, so that one that moves on is still found. */
const SEARCHED = [
  'expected',
  'lost',
  'unhandled',
  'dead',
  'pending',
  'running',
  'done',
  'discarded',
] as const;

export const createReads = (read: Run<ReadScript>): Reads => ({
  readSteps: async (steps) => (await read<Buffer[]>('readSteps', steps.map(stepInput))).map(toStepStatus),

  async get(keys) {
    const [records, errors, bodies, steps] = await read<[...Page, (Buffer | null)[], Buffer[][]]>(
      'get',
      keys,
    );
    return keys.flatMap((key, index) => {
      const record = records[index];
      if (!record) return [];
      const row = toDetailedRow(key, record, errors[index], bodies[index]);
      return { ...row, isErased: isErased(record), steps: toStepRecords(steps[index] ?? []) };
    });
  },

  async peek(keys) {
    const [records, errors] = await read<Page>('peek', keys);
    return keys.flatMap((key, index) => (records[index] ? toRow(key, records[index], errors[index]) : []));
  },

  async list({ kind, states, since, until, after, limit }) {
    const cursor = after && after.receivedAt < until ? after : undefined;
    const before = cursor?.receivedAt ?? until;
    const input = { kind, states, since: `${since}`, before: `${before}`, hasCursor: !!cursor, limit };
    const [keys, records, errors] = await read<[Buffer[], ...Page]>('list', input);
    const rows = keys
      // In hex, a key sorts as its bytes do, which is how Redis breaks a tie.
      .map((key, i) => ({
        ...toRow(`${key}`, records[i] as Buffer, errors[i]),
        tiebreak: key.toString('hex'),
      }))
      .filter(({ receivedAt }) => receivedAt >= since)
      .filter(
        (row) =>
          row.receivedAt < before ||
          (row.receivedAt === cursor?.receivedAt && row.tiebreak < cursor.tiebreak),
      );
    return newestFirst(rows, limit);
  },

  async search(text, limit) {
    const found = new Set<string>();
    async function scan(script: ReadScript, where: object) {
      for (let cursor: string | undefined; found.size < limit; ) {
        const [next, keys] = await read<[Buffer | null, Buffer[]]>(script, { ...where, cursor, text });
        for (const key of keys) found.add(key.toString());
        if (!next) return;
        cursor = next.toString();
      }
    }
    for (const kind of KINDS) for (const state of SEARCHED) await scan('searchKeys', { kind, state });
    await scan('searchErrors', {});
    return [...found].slice(0, limit);
  },

  async endedSince(since, limit) {
    const { now, keys } = fromJson<{ now: number; keys: string[] }>(
      await read('endedSince', { since: `${since}`, limit }),
    );
    return { now, keys: listOf(keys) };
  },

  summary: async () => fromJson(await read('summary', QUEUES)),

  activity: async (hours) => listOf(fromJson<HourActivity[]>(await read('activity', { hours }))),
});
