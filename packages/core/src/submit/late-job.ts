// A late job is one that Sume made for a send whose reply never came. This file links it to its submission.
import type { SumeClient } from '../api/client.js';
import { keyOf, splitKey } from '../protocol/key.js';
import type { PollTarget } from '../reconcile/expectation.js';
import type { Services } from '../services.js';
import type { StoredRow } from '../store/rows.js';
import { chunks } from '../support/chunks.js';
import type { Attempt, Outcome } from '../worker/attempt.js';
import { ended, released } from '../worker/outcomes.js';
import { expectationFor } from './follow-ups.js';
import { hasWebhook, readRequest } from './request.js';
import { findJobByKey } from './search.js';

/** Sume's list is searched for this long after the discard, in case the job is listed late. */
const LISTED_WITHIN_MS = 2 * 60_000;
const SEARCH_EVERY_MS = 30_000;
const READ_AT_ONCE = 20;

export async function linkLateJob(services: Services, submission: StoredRow, jobKey: string): Promise<void> {
  const polling = { hasWebhook: hasWebhook(readRequest(submission.body)) };
  await services.batched.expect.add(expectationFor(submission, jobKey, polling));
  await services.connection.use((session) =>
    session.move([submission.key], ['pending', 'dead', 'discarded'], 'done', jobKey),
  );
  services.notifications.emit('work', 'polls');
  services.notifications.emit('ended');
}

/**
 * Sume may have the job of a discarded submission, and may send no webhook for it. So this stores an
 * expectation whose polls search Sume's list for that job.
 */
export async function expectSearches(
  { connection, batched, notifications }: Services,
  keys: readonly string[],
) {
  const submissions = keys.filter((key) => splitKey(key).family === 'submit');
  for (const some of chunks(submissions, READ_AT_ONCE)) {
    for (const { key, state, sentAt, body } of await connection.use((session) => session.get(some))) {
      if (state !== 'discarded' || sentAt === null || body === null) continue;
      const target = Buffer.from(JSON.stringify({ submission: key } satisfies PollTarget));
      const search = {
        key: keyOf('job', key),
        body: target,
        meta: null,
        link: null,
        history: null,
        dueInMs: 0,
      };
      await batched.expect.add(search);
      notifications.emit('work', 'polls');
    }
  }
}

/** One poll of an expectation that `expectSearches` stored. */
export async function searchForLateJob(
  services: Services,
  client: SumeClient,
  attempt: Attempt,
  key: string,
): Promise<Outcome> {
  const submission = await services.getRow(key);
  const request = readRequest(submission?.body ?? null);
  if (!submission?.sentAt || !request) return ended(attempt, 'discarded');
  const id = await findJobByKey(services, client, request.idempotencyKey, submission.sentAt, attempt.signal);
  if (id !== undefined) await linkLateJob(services, submission, keyOf('job', id));
  const mayYetBeListed = id === undefined && attempt.now - attempt.claim.receivedAt < LISTED_WITHIN_MS;
  return mayYetBeListed ? released(attempt, SEARCH_EVERY_MS) : ended(attempt, 'discarded');
}
