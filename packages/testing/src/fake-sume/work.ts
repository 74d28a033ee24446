import type { JobEnvelope, RunEnvelope, WebhookDelivery } from '@org/sume-core';

export const OUTCOMES = {
  job: ['completed', 'failed', 'canceled'],
  run: ['completed', 'failed', 'canceled', 'skipped'],
} as const;

export type Family = keyof typeof OUTCOMES;
export type FakeOutcome = (typeof OUTCOMES.run)[number];
export type RunKind = 'format' | 'action' | 'agent';

/** What a submission may hold. Every other field is kept as the work's `input`. */
export interface FakeSubmission {
  /** The fake's own `webhookUrl` by default. `null` asks for no webhook. */
  webhook_url?: string | null | undefined;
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
  plannedOutcome: FakeOutcome;
  status: 'queued' | FakeOutcome;
  createdAt: number;
  endedAt?: number;
  webhook?: { url: string; block: WebhookDelivery & { attempts: number } };
  /** Absent until the work ends, and for good on a canceled or skipped run. */
  envelope?: JobEnvelope | RunEnvelope | undefined;
}

/** A request that Sume would refuse. The API answers with it; the fake's own methods throw it. */
export class Refusal extends Error {
  readonly status: number;
  readonly code: string;

  constructor(status: number, code: string, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

export const invalidRequest = (message: string): Refusal => new Refusal(400, 'invalid_request', message);

export const isoTime = (ms: number | undefined): string | null =>
  ms === undefined ? null : new Date(ms).toISOString();
