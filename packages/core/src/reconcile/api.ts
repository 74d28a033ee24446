import { SumeError, type SumeErrorCode } from '../errors.js';
import type { JsonObject } from '../protocol/envelope.js';
import { parseObject } from '../protocol/event.js';
import { integerOption, invalidOption, isRecord, MAX_TIMER_MS } from '../support/check.js';
import { errorText } from '../support/error-text.js';
import { Origins } from './origins.js';
import { RateLimit, waitMsFrom } from './rate-limit.js';

export interface ClientOptions {
  apiKey: string | undefined;
  /** By default, https://api.sume.com. */
  baseUrl?: string | undefined;
  /** For each call, the reply's body included. 10 s by default. */
  timeoutMs?: number;
}

const MAX_REPLY_BYTES = 16 * 1024 * 1024;
const DEFAULT_PAUSE_MS = 30_000;

/** A call to Sume's API that failed. */
export class SumeApiError extends SumeError {
  override readonly name: string = 'SumeApiError';
  /** Absent if no answer came. */
  readonly status: number | undefined;
  readonly retryAfterMs: number | undefined;

  constructor(code: SumeErrorCode, message: string, status?: number, retryAfterMs?: number) {
    super(code, message);
    this.status = status;
    this.retryAfterMs = retryAfterMs;
  }
}

function explain(status: number): [SumeErrorCode, string] {
  if (status === 401) {
    return [
      'api_unauthorized',
      'Check SUME_API_KEY. A key may work on only one of api.sume.com and api.open.sume.com: set `baseUrl` to the other.',
    ];
  }
  if (status === 403) {
    return [
      'api_forbidden',
      'The API key lacks a scope. It must be able to read jobs and runs; redelivery needs jobs:write or formats:write.',
    ];
  }
  if (status === 404) return ['api_not_found', 'The id is unknown, or belongs to another workspace.'];
  if (status === 429) return ['api_rate_limited', "The key's rate limit is used up."];
  if (status >= 500 || status === 408) return ['api_unavailable', 'Try again later.'];
  if (status < 400)
    return ['api_reply_invalid', 'Redirects are never followed with the API key. Check `baseUrl`.'];
  return ['api_rejected', 'It refused the request.'];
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
    const reply = await this.#call('GET', url, this.reads, signal);
    const data = reply && ('data' in reply ? reply.data : reply);
    if (isRecord(data)) return data;
    throw new SumeApiError(
      'api_reply_invalid',
      "Sume's reply is not a JSON object. A proxy may have answered instead.",
    );
  }

  async write(url: string, signal?: AbortSignal): Promise<void> {
    await this.#call('POST', url, this.#writes, signal);
  }

  async #call(
    method: string,
    target: string,
    limit: RateLimit,
    signal?: AbortSignal,
  ): Promise<JsonObject | undefined> {
    const url = this.origins.check(target);
    const { waitMs } = limit;
    if (waitMs > 0) {
      const message = `Sume's rate limit allows no call for ${Math.ceil(waitMs / 1000)} s.`;
      throw new SumeApiError('api_rate_limited', message, undefined, waitMs);
    }
    limit.spend();
    const { response, reply } = await this.#exchange(method, url, signal);
    limit.observe(response.headers);
    if (response.ok) return reply;

    const { status } = response;
    const detail = isRecord(reply?.error) ? reply.error : {};
    const askedMs = waitMsFrom(response.headers.get('retry-after') ?? detail.retry_after_seconds);
    const pauseMs = status === 429 ? (askedMs ?? DEFAULT_PAUSE_MS) : status >= 500 ? askedMs : undefined;
    if (pauseMs !== undefined) limit.pause(pauseMs);
    const [code, fix] = explain(status);
    const named =
      typeof detail.code === 'string' && /^\w{1,64}$/.test(detail.code) ? ` (${detail.code})` : '';
    throw new SumeApiError(
      code,
      `${url.origin} answered ${status}${named}. ${fix}`,
      status,
      pauseMs ?? askedMs,
    );
  }

  async #exchange(method: string, url: URL, outer?: AbortSignal) {
    // Not `AbortSignal.any`: Node 20 can collect a timeout signal inside one before it fires.
    const controller = new AbortController();
    const abort = () => controller.abort(outer?.reason);
    const timer = setTimeout(
      () => controller.abort(new Error(`no answer in ${this.#timeoutMs} ms`)),
      this.#timeoutMs,
    );
    outer?.addEventListener('abort', abort);
    try {
      outer?.throwIfAborted();
      const headers = { authorization: this.#authorization, accept: 'application/json' };
      const response = await fetch(url, { method, headers, redirect: 'manual', signal: controller.signal });
      return { response, reply: parseObject(await readCapped(response)) };
    } catch (error) {
      outer?.throwIfAborted();
      if (error instanceof SumeApiError) throw error;
      throw new SumeApiError('api_unavailable', `${url.origin} could not be reached: ${errorText(error)}`);
    } finally {
      clearTimeout(timer);
      outer?.removeEventListener('abort', abort);
    }
  }
}
