// The rows that are stored for a job when its submission ends.
import type { Job, JobError } from '../protocol/envelope.js';
import { keyOf } from '../protocol/key.js';
import type { PollTarget } from '../reconcile/expectation.js';
import { type History, parseHistory } from '../store/history.js';
import type { Claim } from '../store/rows.js';
import type { Expectation, NewEvent } from '../store/writes.js';
import type { Refused } from './answers.js';
import type { SubmitRequest } from './request.js';

/** Used if Sume's reply has no `next_poll_after_seconds`, which is usually about this. */
const POLL_EVERY_MS = 2_000;
const FASTEST_POLL_MS = 100;

interface Polling {
  hasWebhook?: boolean;
  firstPollMs?: number;
  pollEveryMs?: number | undefined;
}

type SubmissionRow = Pick<Claim, 'key' | 'meta' | 'trace' | 'history' | 'receivedAt'>;

/** Passes a submission's `meta`, steps and trace to its job. One with no webhook is polled as often as Sume asks. */
export function expectationFor(
  { key, meta, trace, receivedAt, history: own }: SubmissionRow,
  jobKey: string,
  { hasWebhook = true, firstPollMs = 0, pollEveryMs = POLL_EVERY_MS }: Polling = {},
): Expectation {
  const everyMs = Math.ceil(Math.max(pollEveryMs, FASTEST_POLL_MS));
  const target: PollTarget = hasWebhook ? {} : { everyMs };
  const { death } = parseHistory(own);
  const history: History = { submittedAt: receivedAt, submitTrace: trace ?? undefined, death };
  return {
    key: jobKey,
    body: Buffer.from(JSON.stringify(target)),
    meta,
    link: key,
    history: JSON.stringify(history),
    dueInMs: hasWebhook ? firstPollMs : Math.min(everyMs, 60_000),
  };
}

/** The `job.failed` event of a final refusal. Its id is the failed job's, or else the submission's key. */
export function refusedEvent(key: string, { idempotencyKey }: SubmitRequest, refusal: Refused): NewEvent {
  const { job, error } = refusal;
  const id = job?.id ?? key;
  const body: Job = {
    ...job,
    id,
    status: 'failed',
    idempotency_key: idempotencyKey,
    result: null,
    error: { ...job?.error, ...error } as JobError,
  };
  const bytes = Buffer.from(JSON.stringify(body));
  return {
    key: keyOf('job', id),
    type: 'job.failed',
    source: 'submit',
    body: bytes,
    trace: null,
    lease: null,
  };
}
