import type { SumeClient } from '../api/client.js';
import { SumeApiError } from '../api/errors.js';
import { keyOf } from '../protocol/key.js';
import type { Services } from '../services.js';

/** The store's clock and Sume's may differ by this much. */
const CLOCK_MARGIN_MS = 10 * 60_000;

/**
 * The id of the newest job made since `since` that has this key, leaving out `except` and the failed jobs
 * of retryable refusals, which were erased. It throws if it cannot read the list back to `since`.
 */
export async function findJobByKey(
  services: Services,
  client: SumeClient,
  idempotencyKey: string,
  since: number,
  signal: AbortSignal,
  except?: string,
): Promise<string | undefined> {
  const followed = new Set<string | undefined>();
  for (let cursor: string | undefined; !followed.has(cursor); ) {
    followed.add(cursor);
    const { jobs, nextCursor } = await client.listJobs({ startingAfter: cursor, signal });
    for (const { id } of jobs.filter((job) => job.idempotency_key === idempotencyKey && job.id !== except))
      if (!(await services.getRow(keyOf('job', id)))?.isErased) return id;
    if (Date.parse(jobs.at(-1)?.created_at ?? '') < since - CLOCK_MARGIN_MS) return undefined;
    if (nextCursor === undefined && (jobs.length > 0 || cursor === undefined)) return undefined;
    cursor = nextCursor;
  }
  throw new SumeApiError('api_reply_invalid', "Sume's list of jobs ended early, or repeated a page.");
}
