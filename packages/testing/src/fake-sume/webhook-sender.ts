import type { Secret } from '@org/sume-core';
import { signedRequest } from '../signed-request.js';
import type { Clock } from './clock.js';
import { type Family, isoTime, type Work } from './work.js';

export const MAX_ATTEMPTS = 10;
export const TIMEOUT_MS = 10_000;
// Written out, and not taken from core's `retrySchedule`, so that each can be checked against the other.
const RUN_WAITS_SECONDS = [30, 60, 120, 240, 480, 960, 1_920, 3_600, 3_600];

/** One POST of a webhook. */
export interface FakeAttempt {
  id: string;
  family: Family;
  /** 1 to 10, or `null` for a redelivery, which uses none of the ten. */
  attempt: number | null;
  /** On the fake's clock. */
  at: Date;
  /** `null` if no answer came. */
  statusCode: number | null;
  /** Why no answer came: `timeout`, or the system's code, such as `ECONNREFUSED`. */
  error: string | null;
  delivered: boolean;
}

function waitSeconds(family: Family, failed: number, response: Response | undefined): number {
  if (family === 'job') return 30;
  const isHonoured = response?.status === 429 || response?.status === 503;
  const asked = isHonoured ? Number(response.headers.get('retry-after')) || 0 : 0;
  return Math.min(Math.max(RUN_WAITS_SECONDS[failed - 1] ?? 0, asked), 3_600);
}

interface WebhookSenderOptions {
  secret: Secret;
  timeoutMs: number;
  onAttempt: (attempt: FakeAttempt) => void;
}

/** Posts webhooks, and retries them on Sume's schedules. */
export class WebhookSender {
  secret: Secret;
  readonly #clock: Clock;
  readonly #options: WebhookSenderOptions;
  readonly #inFlight = new Set<AbortController>();

  constructor(clock: Clock, options: WebhookSenderOptions) {
    this.secret = options.secret;
    this.#clock = clock;
    this.#options = options;
  }

  /** Makes the next of the ten attempts. */
  async deliver(work: Work): Promise<void> {
    if (!work.webhook || !work.envelope) return;
    const { url, block } = work.webhook;
    const attempts = block.attempts + 1;
    const { sent, response } = await this.#post(work, url, work.envelope, attempts);
    const isOver = sent.delivered || attempts === MAX_ATTEMPTS;
    // A timeout costs Sume's ten seconds even while the clock stands still.
    const endedAt = sent.error === 'timeout' ? sent.at.getTime() + TIMEOUT_MS : this.#clock.now;
    const nextAt = isOver ? undefined : endedAt + waitSeconds(work.family, attempts, response) * 1000;
    work.webhook.block = {
      ...block,
      // `delivered` is an invented word; the other two are Sume's.
      status: sent.delivered ? 'delivered' : isOver ? 'exhausted' : 'retrying',
      attempts,
      next_attempt_at: isoTime(nextAt),
      last_attempt_at: sent.at.toISOString(),
      last_status_code: sent.statusCode,
      last_error: sent.error,
    };
    if (nextAt !== undefined) this.#clock.schedule(nextAt, () => this.deliver(work));
    this.#options.onAttempt(sent);
  }

  /** Whether Sume's `webhook_delivery` records a redelivery is unknown. Here it does not. */
  async redeliver(work: Work, url: string, envelope: object): Promise<void> {
    this.#options.onAttempt((await this.#post(work, url, envelope, null)).sent);
  }

  stop(): void {
    for (const controller of this.#inFlight) controller.abort('closed');
  }

  async #post({ id, family }: Work, url: string, envelope: object, attempt: number | null) {
    const at = new Date(this.#clock.now);
    // Signed with the real time, so that the receiver needs no fake clock.
    const request = signedRequest(envelope, { secret: this.secret });
    // No keep-alive: `advance` takes no real time, so a socket to a stopped receiver could be reused.
    request.headers.connection = 'close';
    const controller = new AbortController();
    const timer = setTimeout(() => controller.abort('timeout'), this.#options.timeoutMs);
    this.#inFlight.add(controller);
    let response: Response | undefined;
    let error: string | null = null;
    try {
      response = await fetch(url, { ...request, redirect: 'manual', signal: controller.signal });
      await response.body?.cancel();
    } catch (thrown) {
      error = controller.signal.reason ?? (thrown as { cause?: { code?: string } }).cause?.code ?? 'failed';
    } finally {
      clearTimeout(timer);
      this.#inFlight.delete(controller);
    }
    const statusCode = response?.status ?? null;
    const sent: FakeAttempt = { id, family, attempt, at, statusCode, error, delivered: !!response?.ok };
    return { sent, response };
  }
}
