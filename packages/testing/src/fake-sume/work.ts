import type { JobEnvelope, RunEnvelope, WebhookDelivery } from '@org/sume-core';

export const OUTCOMES = {
  job: ['completed', 'failed', 'canceled'],
  run: ['completed', 'failed', 'canceled', 'skipped'],
} as const;

export type Family = keyof typeof OUTCOMES;
export type FakeOutcome = (typeof OUTCOMES.run)[number];
export type JobKind = 'image' | 'video';
export type RunKind = 'format' | 'action' | 'agent';

/** A call to the fake's API. */
export interface FakeRequest {
  method: string;
  /** With its query. */
  path: string;
  /** By lower-case name. */
  headers: Record<string, string | undefined>;
  /** As text. Empty if there is none. */
  body: string;
}

/** What a submission may hold. Every other field is kept as the work's `input`. */
export interface FakeSubmission {
  /** The fake's own `webhookUrl` by default. `null` asks for no webhook. */
  webhook_url?: string | null | undefined;
  /** Invented: the fake ignores it, and sends a webhook whenever it has a URL. */
  mode?: string | undefined;
  /** Where a run names its webhook. */
  communication?: Pick<FakeSubmission, 'mode' | 'webhook_url'> | undefined;
  /** Invented: how the work ends when it finishes by itself, or when `finish` is not told. */
  fake_outcome?: FakeOutcome | undefined;
  [field: string]: unknown;
}

/** A job or a run. */
export interface Work {
  id: string;
  family: Family;
  /** A job's `type`, or a run's kind. */
  type: string;
  input: Record<string, unknown>;
  idempotencyKey: string | undefined;
  plannedOutcome: FakeOutcome;
  status: 'queued' | FakeOutcome;
  createdAt: number;
  endedAt?: number;
  webhook?: { url: string; block: WebhookDelivery & { attempts: number } };
  /** Absent until the work ends, and for good on a canceled or skipped run. */
  envelope?: JobEnvelope | RunEnvelope | undefined;
}

export const isoTime = (ms: number | undefined): string | null =>
  ms === undefined ? null : new Date(ms).toISOString();
