import { createSecretKey, type KeyObject } from 'node:crypto';
import { Readable } from 'node:stream';
import type { Span } from '@opentelemetry/api';
import type { Refusals } from '../health/refusals.js';
import type { Settings } from '../options.js';
import { classify } from '../protocol/classify.js';
import { parseObject, type SumeEvent, toEvent } from '../protocol/event.js';
import { type HeaderSource, readHeader } from '../protocol/headers.js';
import { findSecretMistake, unguessable, verifyWithKeys } from '../protocol/signature.js';
import type { Services } from '../services.js';
import { withinDeadline } from '../store/connection.js';
import { errorText } from '../support/error-text.js';
import { traceparent } from '../support/telemetry.js';
import {
  type Answer,
  DUPLICATE,
  REFUSALS,
  type Refusal,
  type Reply,
  refusal,
  STORED,
  unauthorized,
} from './replies.js';
import type { StoreEvent } from './store-event.js';
import { Uploads } from './uploads.js';

const MAX_STORING = 4_096;
const MIN_BUDGET_BYTES = 64 * 1024 * 1024;

export interface Delivery {
  /** POST, unless given. */
  method?: string | undefined;
  headers: HeaderSource;
  /** The unread stream, or its bytes. Anything else means that a parser consumed them. */
  body: Readable | Uint8Array | string | undefined;
}

/** Takes a delivery from the socket to the disk, and chooses every answer. */
export class Intake {
  /** While set, every delivery gets a 503. */
  closed: { code: 'maintenance' | 'stopping'; retryAfterSeconds?: number | undefined } | undefined;
  readonly #settings: Settings;
  readonly #services: Services;
  readonly #storeEvent: StoreEvent;
  readonly #refusals: Refusals;
  readonly #keys: KeyObject[];
  readonly #uploads: Uploads;
  readonly #budgetBytes: number;
  #storing = 0;
  #storingBytes = 0;
  #onIdle: (() => void) | undefined;

  constructor(settings: Settings, services: Services, storeEvent: StoreEvent, refusals: Refusals) {
    this.#settings = settings;
    this.#services = services;
    this.#storeEvent = storeEvent;
    this.#refusals = refusals;
    this.#keys = unguessable(settings.secrets).map((secret) => createSecretKey(secret, 'utf8'));
    this.#budgetBytes = Math.max(MIN_BUDGET_BYTES, 4 * settings.maxBodyBytes);
    this.#uploads = new Uploads(settings.maxBodyBytes, this.#budgetBytes);
    const mistake = findSecretMistake(settings.secrets);
    if (mistake) services.log.write('warn', mistake.code, mistake.message);
  }

  async receive(delivery: Delivery): Promise<Reply> {
    const { telemetry } = this.#services;
    const startedAt = performance.now();
    const span = telemetry.startReceiving();
    const { body } = delivery;
    const bytes =
      this.#screen(delivery) ??
      (body instanceof Readable ? await this.#uploads.read(body) : this.#kept(body));
    const answer =
      typeof bytes === 'string' ? this.#refuse(bytes) : await this.#accept(delivery, bytes, span);
    telemetry.received(span, answer, performance.now() - startedAt);
    return answer.reply;
  }

  /** Resolves when no delivery is waiting for the store. */
  async idle(): Promise<void> {
    if (this.#storing === 0) return;
    await new Promise<void>((resolve) => {
      this.#onIdle = resolve;
    });
  }

  /** What can be refused before the body is read. */
  #screen({ method = 'POST', headers }: Delivery): Refusal | undefined {
    if (this.#settings.secrets.length === 0) return 'webhooks_off';
    if (method !== 'POST') return 'method_not_allowed';
    const encoding = readHeader(headers, 'content-encoding');
    if (encoding && encoding.trim().toLowerCase() !== 'identity') return 'encoding_unsupported';
    if (Number(readHeader(headers, 'content-length')) > this.#settings.maxBodyBytes) return 'body_too_large';
    return this.closed?.code;
  }

  #kept(body: unknown): Uint8Array | Refusal {
    const bytes = typeof body === 'string' ? Buffer.from(body) : body;
    if (!ArrayBuffer.isView(bytes)) return 'body_consumed';
    return bytes.byteLength > this.#settings.maxBodyBytes ? 'body_too_large' : (bytes as Uint8Array);
  }

  #accept(delivery: Delivery, bytes: Uint8Array, span: Span): Answer | Promise<Answer> {
    const { toleranceSeconds, clock, secrets } = this.#settings;
    const now = clock.now();
    const verdict = verifyWithKeys(this.#keys, delivery.headers, bytes, toleranceSeconds, now);
    if (!verdict.ok) {
      const { code, skewSeconds } = verdict;
      const isMismatch = code === 'signature_mismatch';
      if (isMismatch && wasDecodedLossily(delivery, bytes)) return this.#refuse('body_consumed');
      const message = (isMismatch && findSecretMistake(secrets)?.message) || verdict.message;
      this.#services.log.limited('warn', code, message, { skewSeconds });
      this.#refusals.count(code, message);
      return unauthorized(code);
    }
    if (this.closed) return this.#refuse(this.closed.code);
    if (this.#storing >= MAX_STORING || this.#storingBytes >= this.#budgetBytes)
      return this.#refuse('intake_full');
    const body = parseObject(bytes);
    if (!body) return this.#refuse('body_invalid');
    return this.#store(toEvent(classify(body, bytes), 'webhook', body, new Date(now)), bytes, span);
  }

  async #store(event: SumeEvent, bytes: Uint8Array, span: Span): Promise<Answer> {
    const { log } = this.#services;
    const { key } = event;
    span.setAttribute('sume.event.key', key).setAttribute('sume.event.type', event.type);
    this.#storing += 1;
    this.#storingBytes += bytes.length;
    try {
      // A commit may still land after the deadline. Sume's retry is then a duplicate.
      const result = await withinDeadline(this.#storeEvent(event, bytes, traceparent(span)));
      this.#refusals.accepted();
      if (result.stored) return STORED;
      if (result.state === 'dead' || result.state === 'unhandled') {
        const message = `Sume sent an event again that is ${result.state}. A duplicate changes nothing: to run it, call \`receiver.inbox.retry(key)\` or \`sume-webhooks inbox retry\`.`;
        log.limited('warn', `duplicate_of_${result.state}`, message, { key });
      }
      return DUPLICATE;
    } catch (error) {
      return this.#refuse('store_unavailable', { key, error: errorText(error) });
    } finally {
      this.#storing -= 1;
      this.#storingBytes -= bytes.length;
      if (this.#storing === 0) this.#onIdle?.();
    }
  }

  #refuse(code: Refusal, fields?: object): Answer {
    const [status, message] = REFUSALS[code];
    const isFault = status >= 500 && code !== this.closed?.code;
    this.#services.log.limited(isFault ? 'error' : 'warn', code, message, fields);
    if (code !== 'webhooks_off') this.#refusals.count(code, message);
    return refusal(code, this.closed?.retryAfterSeconds);
  }
}

/** A parser that keeps text drops a byte-order mark and replaces invalid bytes. That is not a forgery. */
function wasDecodedLossily({ body, headers }: Delivery, bytes: Uint8Array): boolean {
  if (typeof body !== 'string') return false;
  return (
    body.includes('\uFFFD') || Number(readHeader(headers, 'content-length') ?? bytes.length) !== bytes.length
  );
}
