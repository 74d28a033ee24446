import type { WebhookDelivery } from './envelope.js';
import { type DeliveryFamily, MAX_ATTEMPTS, retrySchedule } from './schedule.js';

export interface DeliveryStanding {
  /** `none`: no webhook was asked for. `unknown`: the block says nothing that is understood. */
  state: 'none' | 'delivered' | 'retrying' | 'exhausted' | 'unknown';
  attempts: number;
  attemptsLeft: number;
  nextAttemptAt: Date | null;
  /** An estimate of the time from the latest attempt to the final one. */
  remainingSeconds: number;
  summary: string;
}

const countOf = (value: unknown): number | undefined =>
  typeof value === 'number' && Number.isInteger(value) && value >= 0 ? value : undefined;

function stateOf(block: WebhookDelivery, attempts: number, maxAttempts: number): DeliveryStanding['state'] {
  const code = countOf(block.last_status_code) ?? 0;
  if (code >= 200 && code < 300) return 'delivered';
  if (block.status === 'retrying' || block.status === 'exhausted') return block.status;
  // A job's block may have only a count and a status code. Other status words are not guessed at.
  if (block.status != null || attempts === 0) return 'unknown';
  return attempts < maxAttempts ? 'retrying' : 'exhausted';
}

/** Reads a `webhook_delivery` block: the attempts that Sume has made, and those that are left. */
export function describeDelivery(
  block: WebhookDelivery | null | undefined,
  family: DeliveryFamily = 'run',
): DeliveryStanding {
  const attempts = countOf(block?.attempts) ?? 0;
  const maxAttempts = countOf(block?.max_attempts) ?? MAX_ATTEMPTS;
  const state = block ? stateOf(block, attempts, maxAttempts) : 'none';
  const attemptsLeft = state === 'retrying' || state === 'unknown' ? Math.max(0, maxAttempts - attempts) : 0;
  const remainingSeconds = retrySchedule(family)
    .attempts.slice(attempts, attempts + attemptsLeft)
    .reduce((sum, attempt) => sum + attempt.waitSeconds, 0);
  const nextMs = typeof block?.next_attempt_at === 'string' ? Date.parse(block.next_attempt_at) : Number.NaN;
  // A block may give a status and no count.
  const counted = attempts > 0 ? ` ${attempts} of ${maxAttempts} attempts were made.` : '';
  const summary = {
    none: 'No webhook was asked for.',
    delivered: `Delivered.${counted}`,
    retrying: `Sume will keep trying for about ${remainingSeconds} s.${counted}`,
    exhausted: `Sume has given up.${counted} Reconcile, or ask it to redeliver.`,
    unknown: `The status is not one that is documented.${counted}`,
  }[state];
  const nextAttemptAt = Number.isNaN(nextMs) ? null : new Date(nextMs);
  return { state, attempts, attemptsLeft, nextAttemptAt, remainingSeconds, summary };
}
