import type { Job, JobEnvelope, RunReceipt } from '@org/sume-core';
import { isoTime, type Work } from './work.js';

/** The `data` of a reply to a submission. */
export interface FakeSubmitted {
  request_id: string;
  status_url: string;
  result_url: string;
  [field: string]: unknown;
}

export function jobView(work: Work): Job {
  const { id, type, status, input, webhook } = work;
  const envelope = work.envelope as JobEnvelope | undefined;
  const endedAt = isoTime(work.endedAt);
  return {
    id,
    type,
    status,
    model: String(input.model ?? 'fake'),
    communication_mode: webhook ? 'webhook' : 'async',
    created_at: new Date(work.createdAt).toISOString(),
    updated_at: isoTime(work.endedAt ?? work.createdAt),
    started_at: status === 'canceled' ? null : endedAt,
    completed_at: status === 'canceled' ? null : endedAt,
    canceled_at: status === 'canceled' ? endedAt : null,
    input,
    metadata: input.metadata ?? null,
    idempotency_key: work.idempotencyKey ?? null,
    result: envelope?.payload ?? null,
    error: envelope?.error ?? null,
    webhook_delivery: webhook?.block ?? null,
  };
}

/** Invented, apart from `webhook_delivery`. */
export const receiptView = ({ id, type, status, input, envelope, webhook }: Work): RunReceipt => ({
  ...(envelope?.payload as object | undefined),
  id,
  kind: type,
  status,
  input,
  webhook_delivery: webhook?.block ?? null,
});

/** A run's paths are invented. */
function links({ id, family, status }: Work, baseUrl: string) {
  const url = `${baseUrl}/${family === 'job' ? 'v1/jobs' : 'fake/runs'}/${id}`;
  const terminal = status !== 'queued';
  return { request_id: id, status_url: `${url}/status`, result_url: `${url}/result`, terminal };
}

export function submittedView(work: Work, baseUrl: string): FakeSubmitted {
  const known = links(work, baseUrl);
  return work.family === 'job' ? { ...known, job: jobView(work), next_poll_after_seconds: 2 } : known;
}

/** Invented for a run. */
export function statusView(work: Work, baseUrl: string): object {
  const { id, family, status } = work;
  if (family === 'run') return { ...links(work, baseUrl), status };
  return {
    ...submittedView(work, baseUrl),
    job_id: id,
    status: status === 'queued' ? 'IN_QUEUE' : status.toUpperCase(),
    sume_status: status,
    result_ready: status === 'completed',
  };
}
