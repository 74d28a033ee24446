import { randomUUID } from 'node:crypto';
import type { Artifact, JobEnvelope, JobError, RunEnvelope } from '@org/sume-core';

export function artifact(fields: Partial<Artifact> = {}): Artifact {
  const id = `artifact_${randomUUID()}`;
  return {
    id,
    type: 'image',
    url: `https://media.example.com/${id}.png`,
    content_type: 'image/png',
    size_bytes: 1_048_576,
    width: 1024,
    height: 1024,
    duration_ms: null,
    checksum_sha256: null,
    ...fields,
  };
}

/** A body whose `event` is known to the compiler, so that `testEvent` can narrow its type. */
type JobBody<Name extends JobEnvelope['event']> = JobEnvelope & { event: Name };
type RunBody<Status extends string> = RunEnvelope & { event: `run.${Status}` };

function job<Name extends JobEnvelope['event']>(event: Name, id = `job_${randomUUID()}`): JobBody<Name> {
  const status = event === 'job.completed' ? 'OK' : 'ERROR';
  return { event, request_id: id, job_id: id, status, payload: null, error: null };
}

/** The body of a `job.completed` webhook. The id is random unless given. */
export function jobCompleted({
  id,
  artifacts = [artifact()],
}: {
  id?: string;
  artifacts?: Artifact[];
} = {}): JobBody<'job.completed'> {
  return { ...job('job.completed', id), payload: { artifacts } };
}

/** The error's field names are Sume's; its default values are invented. */
export function jobFailed({
  id,
  error,
}: {
  id?: string;
  error?: Partial<JobError>;
} = {}): JobBody<'job.failed'> {
  const defaults: JobError = {
    code: 'generation_failed',
    message: 'The generation failed.',
    category: 'provider',
    stage: 'generation',
    retryable: false,
    retry_after_seconds: null,
    public_reason: 'The generation failed.',
    next_action: 'none',
  };
  return { ...job('job.failed', id), error: { ...defaults, ...error } };
}

export const jobCanceled = ({ id }: { id?: string } = {}): JobBody<'job.canceled'> => job('job.canceled', id);

interface RunFields {
  id?: string;
  payload?: Record<string, unknown>;
}

/** Invented, apart from `request_id`: the rest of a run's envelope is unknown. */
function run<Status extends 'completed' | 'failed'>(
  status: Status,
  { id = `run_${randomUUID()}`, payload }: RunFields,
): RunBody<Status> {
  return {
    event: `run.${status}`,
    request_id: id,
    status: status === 'completed' ? 'OK' : 'ERROR',
    payload: { id, status, ...payload },
  };
}

/** The body of a completed run's webhook. Everything in it but `request_id` is invented. */
export const runCompleted = (fields: RunFields = {}): RunBody<'completed'> => run('completed', fields);

/** The body of a failed run's webhook. Canceled and skipped runs have no builder, as they send none. */
export const runFailed = (fields: RunFields = {}): RunBody<'failed'> => run('failed', fields);
