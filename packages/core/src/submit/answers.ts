// Sorts Sume's answers to a submission by what must happen next.
import type { Answer } from '../api/api.js';
import { isFinalForbidden, SumeApiError } from '../api/errors.js';
import { usableId } from '../protocol/classify.js';
import type { Job, JsonObject } from '../protocol/envelope.js';
import { isPlainId } from '../protocol/key.js';
import { endingOf, isUnfinished } from '../protocol/status.js';
import { isRecord } from '../support/check.js';

/** After these refusals the key can be used again. Any other 5xx may have come after the job was made. */
const KEY_FREED = ['provider_capacity_exceeded', 'provider_submission_failed'];
const WORKSPACE_FULL = ['queue_full', 'concurrency_limit_reached'];

export interface Accepted {
  type: 'accepted';
  id: string;
  /** Sume had the job before this send, so its webhook may have been missed. */
  isRepeat: boolean;
  pollEveryMs: number | undefined;
}

export interface Refused {
  /**
   * `full`: the workspace has too many open jobs. `paused`: no submission may go for now. `retryable`: this
   * one may be sent again. `unclear`: the same, but it may have been billed. `final`: it will never be accepted.
   */
  type: 'full' | 'paused' | 'retryable' | 'unclear' | 'final' | 'conflict';
  failure: SumeApiError;
  error?: JsonObject | undefined;
  /** A job that the refusal made, already failed or canceled. */
  job?: Job | undefined;
}

const idOf = (...candidates: unknown[]): string | undefined =>
  candidates.map(usableId).find((id) => id !== undefined && isPlainId(id));

function refusalType(status: number, error: JsonObject | undefined, job: Job | undefined): Refused['type'] {
  if (status === 429) return WORKSPACE_FULL.includes(String(error?.code)) ? 'full' : 'paused';
  if (status === 401 || (status === 403 && !isFinalForbidden(error))) return 'paused';
  if (job) return error?.retryable === true ? 'retryable' : 'final';
  if (status >= 500)
    return KEY_FREED.includes(String(error?.code)) && error?.retryable ? 'retryable' : 'unclear';
  if (status < 400 || status === 408 || status === 409) return 'unclear';
  // With no error of Sume's, a proxy or the wrong server answered.
  return error === undefined || error.retryable === true ? 'retryable' : 'final';
}

export function readAnswer({ status, data, error, failure }: Answer): Accepted | Refused {
  if (failure) {
    // Any job that a conflict names belongs to the other request.
    if (error?.code === 'idempotency_conflict') return { type: 'conflict', failure, error };
    const named = isRecord(error?.details) ? error.details.job : undefined;
    const job = isRecord(named) && idOf(named.id) ? (named as Job) : undefined;
    // A job that has not failed may be billed, and may still give a result.
    if (isUnfinished(job?.status) || endingOf(job?.status) === 'completed')
      return { type: 'unclear', failure, error };
    return { type: refusalType(status, error, job), failure, error, job };
  }
  const id = idOf(isRecord(data?.job) ? data.job.id : undefined, data?.request_id);
  if (id === undefined) {
    const message = "Sume's reply to the submission names no job. A proxy may have answered instead.";
    return { type: 'unclear', failure: new SumeApiError('api_reply_invalid', message, status) };
  }
  const seconds = data?.next_poll_after_seconds;
  const pollEveryMs = typeof seconds === 'number' && seconds >= 0 ? seconds * 1000 : undefined;
  return { type: 'accepted', id, isRepeat: data?.idempotency_hit === true, pollEveryMs };
}
