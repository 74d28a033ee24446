import { isKey, keyOf, submissionKey } from '../protocol/key.js';
import type { StoreSession } from '../store/contract.js';
import type { Row } from '../store/rows.js';

export const FAMILIES = ['job', 'run', 'other'] as const;

/** These rows and each submission's job, so that an idempotency key finds the result. */
export async function readWithJobs(session: StoreSession, keys: string[]): Promise<Row[]> {
  const rows = await session.peek([...new Set(keys)]);
  const jobs = rows.flatMap(({ kind, link }) =>
    kind === 'submission' && link && !keys.includes(link) ? link : [],
  );
  return [...rows, ...(jobs.length > 0 ? await session.peek([...new Set(jobs)]) : [])];
}

/** The rows that have exactly this key, id or idempotency key. */
export function readNamed(session: StoreSession, name: string): Promise<Row[]> {
  const keys = [name, submissionKey(name), ...FAMILIES.map((family) => keyOf(family, name))];
  return readWithJobs(session, keys.filter(isKey));
}

/** One row for each piece of work: a job stands for its submission. */
export const withoutAnswered = (rows: Row[]): Row[] =>
  rows.filter(({ kind, link }) => kind !== 'submission' || !rows.some(({ key }) => key === link));
