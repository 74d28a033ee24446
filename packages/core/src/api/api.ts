import type { JsonObject } from '../protocol/envelope.js';
import { parseObject } from '../protocol/event.js';
import { integerOption, invalidOption, isRecord, MAX_TIMER_MS } from '../support/check.js';
import { errorText } from '../support/error-text.js';
import { failureOf, isFinalForbidden, NotSentError, SumeApiError } from './errors.js';
import { Origins } from './origins.js';
import { RateLimit } from './rate-limit.js';

export interface ClientOptions {
  apiKey: string | undefined;
  /** By default, https://api.sume.com. */
  baseUrl?: string | undefined;
  /** For each call, the reply's body included. 10 s by default. */
  timeoutMs?: number;
}

const MAX_REPLY_BYTES = 16 * 1024 * 1024;
const SUBMIT_TIMEOUT_MS = 30_000;
const NOT_SENT = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT)$/;

/** Sume's answer to one call. `error` is the reply's own, if it has one. */
export interface Answer {
  status: number;
  data: JsonObject | undefined;
  error: JsonObject | undefined;
  /** Set unless the status is a 2xx. */
  failure: SumeApiError | undefined;
}

interface Call {
  method: 'GET' | 'POST';
  url: string;
  limit: RateLimit;
  signal: AbortSignal | undefined;
  timeoutMs: number;
  headers?: Record<string, string>;
  body?: string;
}

async function readCapped(response: Response): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > MAX_REPLY_BYTES) throw new SumeApiError('api_reply_invalid', "Sume's reply is over 16 MiB.");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Authenticated calls that stay inside the rate limits. It never sleeps: it throws, and says how long to wait. */
export class Api {
  readonly origins: Origins;
  // Half of the lowest documented allowances.
  readonly reads = new RateLimit(2_400);
  readonly #writes = new RateLimit(60);
  /** Only Sume's own headers limit these: plans allow from 120 to 1,200 a minute. */
  readonly submits = new RateLimit(Number.POSITIVE_INFINITY);
  /** Told how each call that was sent ended. */
  onResult: (route: string, failure: SumeApiError | undefined) => void = () => {};
  readonly #authorization: string;
  readonly #timeoutMs: number;

  constructor({ apiKey, baseUrl, timeoutMs = 10_000 }: ClientOptions) {
    // Checked here because the error that `fetch` throws for a bad header quotes it.
    if (typeof apiKey !== 'string' || !/^[!-~]+$/.test(apiKey.trim())) {
      throw invalidOption('apiKey', 'your Sume API key (SUME_API_KEY), with no spaces inside', apiKey);
    }
    this.#authorization = `Bearer ${apiKey.trim()}`;
    this.#timeoutMs = integerOption('timeoutMs', timeoutMs, 1, MAX_TIMER_MS);
    this.origins = new Origins(baseUrl);
  }

  /** Returns the reply's `data`. */
  async read(url: string, signal?: AbortSignal): Promise<JsonObject> {
    const data = await this.#succeed('GET', url, this.reads, signal);
    if (data) return data;
    throw new SumeApiError(
      'api_reply_invalid',
      "Sume's reply is not a JSON object. A proxy may have answered instead.",
    );
  }

  async write(url: string, signal?: AbortSignal): Promise<void> {
    await this.#succeed('POST', url, this.#writes, signal);
  }

  /** Starts a job. It throws only if no answer came. */
  submit(endpoint: string, body: string, idempotencyKey: string, signal: AbortSignal): Promise<Answer> {
    const headers = { 'content-type': 'application/json', 'idempotency-key': idempotencyKey };
    const url = this.origins.base + endpoint;
    const timeoutMs = SUBMIT_TIMEOUT_MS;
    return this.#call({ method: 'POST', url, limit: this.submits, signal, timeoutMs, headers, body });
  }

  async #succeed(method: Call['method'], url: string, limit: RateLimit, signal: AbortSignal | undefined) {
    const { waitMs } = limit;
    if (waitMs > 0) {
      const message = `Sume's rate limit allows no call for ${Math.ceil(waitMs / 1000)} s.`;
      throw new SumeApiError('api_rate_limited', message, undefined, waitMs);
    }
    const { status, data, failure } = await this.#call({
      method,
      url,
      limit,
      signal,
      timeoutMs: this.#timeoutMs,
    });
    if (!failure) return data;
    if (status === 429 || status >= 500) limit.pause(failure.retryAfterMs ?? 0);
    throw failure;
  }

  async #call(call: Call): Promise<Answer> {
    const url = this.origins.check(call.url);
    const route = `${call.method} ${url.pathname.split('/', 3).join('/')}`;
    call.limit.spend();
    const { response, reply } = await this.#exchange(url, call).catch((error) => {
      if (error instanceof SumeApiError) this.onResult(route, error);
      throw error;
    });
    call.limit.observe(response.headers);
    const data = reply && ('data' in reply ? reply.data : reply);
    const error = isRecord(reply?.error) ? reply.error : undefined;
    const failure = response.ok ? undefined : failureOf(url, response, error);
    // A spend limit is about one job, not about the key.
    if (call.body === undefined || !isFinalForbidden(error)) this.onResult(route, failure);
    return { status: response.status, data: isRecord(data) ? data : undefined, error, failure };
  }

  async #exchange(url: URL, { method, body, timeoutMs, signal: outer, headers: extra }: Call) {
    // Not `AbortSignal.any`: Node 20 can collect a timeout signal inside one before it fires.
    const controller = new AbortController();
    const abort = () => controller.abort(outer?.reason);
    const timer = setTimeout(() => controller.abort(new Error(`no answer in ${timeoutMs} ms`)), timeoutMs);
    outer?.addEventListener('abort', abort);
    try {
      outer?.throwIfAborted();
      const headers = { ...extra, authorization: this.#authorization, accept: 'application/json' };
      const response = await fetch(url, {
        method,
        headers,
        body,
        redirect: 'manual',
        signal: controller.signal,
      });
      return { response, reply: parseObject(await readCapped(response)) };
    } catch (error) {
      outer?.throwIfAborted();
      if (error instanceof SumeApiError) throw error;
      const isUnsent = NOT_SENT.test(String((error as { cause?: { code?: unknown } }).cause?.code));
      const message = `${url.origin} could not be reached: ${errorText(error)}`;
      throw new (isUnsent ? NotSentError : SumeApiError)('api_unavailable', message);
    } finally {
      clearTimeout(timer);
      outer?.removeEventListener('abort', abort);
    }
  }
}
