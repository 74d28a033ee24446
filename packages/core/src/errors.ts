export type SumeErrorCode =
  | 'secret_missing'
  | 'option_invalid'
  | 'handler_invalid'
  | 'body_invalid'
  | 'submission_invalid'
  | 'url_not_allowed'
  | 'store_misconfigured'
  | 'store_not_found'
  | 'store_timeout'
  | 'schema_too_new'
  | 'durability_unsafe'
  | 'row_rejected'
  | 'lease_lost'
  | 'handler_timeout'
  | 'receiver_stopping'
  | 'transaction_invalid'
  | 'step_invalid'
  | 'step_busy'
  | 'idempotency_conflict'
  | 'key_unknown'
  | 'api_unauthorized'
  | 'api_forbidden'
  | 'api_not_found'
  | 'api_rate_limited'
  | 'api_rejected'
  | 'api_unavailable'
  | 'api_reply_invalid'
  | 'artifact_unavailable'
  | 'artifact_corrupt'
  | 'redeliver_unsupported';

/** A fault with a stable `code`. Its message says how to fix it. */
export class SumeError extends Error {
  override readonly name: string = 'SumeError';
  readonly code: SumeErrorCode;

  constructor(code: SumeErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** Throw it from a handler to mark the event dead without further attempts. */
export class PermanentError extends Error {
  override readonly name: string = 'PermanentError';
}

/** Throw it from a handler to choose the wait before the next attempt. */
export class RetryAfterError extends Error {
  override readonly name: string = 'RetryAfterError';
  readonly retryAfterMs: number;

  constructor(retryAfterMs: number, message?: string, options?: ErrorOptions) {
    super(message ?? `The handler asked to be retried in ${retryAfterMs} ms.`, options);
    this.retryAfterMs = retryAfterMs;
  }
}

export const hasCode = (error: unknown, ...codes: SumeErrorCode[]): error is SumeError =>
  error instanceof SumeError && codes.includes(error.code);
