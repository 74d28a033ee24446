import type { SumeClient } from '../api/client.js';
import { SumeApiError } from '../api/errors.js';
import type { Job } from '../protocol/envelope.js';

/** The store's clock and Sume's may differ by this much. */
const CLOCK_MARGIN_MS = 10 * 60_000;

/** The jobs made since `since` that have this key, newest first. Throws unless it read the whole of that time. */
export async function* jobsWithKey(
  client: SumeClient,
  idempotencyKey: string,
  since: number,
  signal: AbortSignal,
): AsyncGenerator<Job> {
  const followed = new Set<string | undefined>();
  for (let cursor: string | undefined; !followed.has(cursor); ) {
    followed.add(cursor);
    const { jobs, nextCursor } = await client.listJobs({ startingAfter: cursor, signal });
    yield* jobs.filter((job) => job.idempotency_key === idempotencyKey);
    if (Date.parse(jobs.at(-1)?.created_at ?? '') < since - CLOCK_MARGIN_MS) return;
    if (nextCursor === undefined && (jobs.length > 0 || cursor === undefined)) return;
    cursor = nextCursor;
  }
  throw new SumeApiError('api_reply_invalid', "Sume's list of jobs ended early, or went round in a circle.");
}
