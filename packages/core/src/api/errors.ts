import { SumeError, type SumeErrorCode } from '../errors.js';
import type { JsonObject } from '../protocol/envelope.js';
import { waitMsFrom } from './rate-limit.js';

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

/** No connection was made, so Sume cannot have the request. */
export class NotSentError extends SumeApiError {}

/** The 403s that refuse one submission for good. Any other is a missing scope, which can be granted. */
export const isFinalForbidden = (error: JsonObject | undefined): boolean =>
  error?.code === 'api_key_spend_limit_exceeded' || error?.code === 'open_key_route_not_allowed';

function explain(status: number, code: unknown): [SumeErrorCode, string] {
  if (status === 401) {
    return [
      'api_unauthorized',
      'Check SUME_API_KEY. A key may work on only one of api.sume.com and api.open.sume.com: set `baseUrl` to the other.',
    ];
  }
  if (code === 'open_key_route_not_allowed') {
    return [
      'api_forbidden',
      'This kind of API key may call only the routes for images, video, jobs and prices. Use a key of another kind.',
    ];
  }
  if (status === 403) {
    return [
      'api_forbidden',
      'The API key lacks a scope. It must be able to read jobs and runs, and to start the jobs that you submit; redelivery needs jobs:write or formats:write.',
    ];
  }
  if (status === 404) return ['api_not_found', 'The id is unknown, or belongs to another workspace.'];
  if (status === 429)
    return ['api_rate_limited', "The key's rate limit, or the workspace's limit on open jobs, is used up."];
  if (status >= 500 || status === 408) return ['api_unavailable', 'Try again later.'];
  if (status < 400)
    return ['api_reply_invalid', 'Redirects are never followed with the API key. Check `baseUrl`.'];
  return ['api_rejected', 'It refused the request.'];
}

export function failureOf(url: URL, { status, headers }: Response, error: JsonObject = {}): SumeApiError {
  const askedMs = waitMsFrom(headers.get('retry-after') ?? error.retry_after_seconds);
  const [code, fix] = explain(status, error.code);
  const named = typeof error.code === 'string' && /^\w{1,64}$/.test(error.code) ? ` (${error.code})` : '';
  const message = `${url.origin} answered ${status}${named}. ${fix}`;
  return new SumeApiError(code, message, status, status === 429 ? (askedMs ?? DEFAULT_PAUSE_MS) : askedMs);
}
