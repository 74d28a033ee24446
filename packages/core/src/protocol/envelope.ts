/** Sume may add fields at any time, and every one of them is kept. */
export interface JsonObject {
  [field: string]: unknown;
}

export interface Artifact extends JsonObject {
  id: string;
  type: 'image' | 'video' | 'audio' | 'model' | 'file';
  url: string;
  content_type?: string | null;
  public_artifact_id?: string;
  visibility?: string;
  /** Absent on final outputs. A video's poster has `poster`. */
  stage?: string;
  size_bytes?: number | null;
  width?: number | null;
  height?: number | null;
  duration_ms?: number | null;
  checksum_sha256?: string | null;
}

export interface JobError extends JsonObject {
  code?: string;
  message?: string;
  category: string;
  stage: string;
  retryable: boolean;
  retry_after_seconds: number | null;
  public_reason: string;
  next_action: string;
  details?: unknown;
}

/** The body of a job's webhook. */
export interface JobEnvelope extends JsonObject {
  event: 'job.completed' | 'job.failed' | 'job.canceled';
  request_id: string;
  job_id: string;
  status: 'OK' | 'ERROR';
  payload?: (JsonObject & { artifacts?: Artifact[] }) | null;
  error?: JobError | null;
}

/** The body of a run's webhook. Only `request_id` is known. */
export interface RunEnvelope extends JsonObject {
  request_id: string;
}

/** Sume's progress in delivering a webhook. Known for runs; a job's block may differ. */
export interface WebhookDelivery extends JsonObject {
  status?: string;
  attempts?: number;
  max_attempts?: number;
  next_attempt_at?: string | null;
  last_attempt_at?: string | null;
  last_status_code?: number | null;
  last_error?: string | null;
}

/** A job as the API returns it. */
export interface Job extends JsonObject {
  id: string;
  type?: string;
  status: string;
  model?: string;
  communication_mode?: string;
  idempotency_key?: string | null;
  created_at?: string;
  input?: unknown;
  result?: (JsonObject & { artifacts?: Artifact[] }) | null;
  error?: JobError | null;
  webhook_delivery?: WebhookDelivery | null;
}

/** What a run's `result_url` returns. Only `webhook_delivery` is known. */
export interface RunReceipt extends JsonObject {
  webhook_delivery?: WebhookDelivery | null;
}
