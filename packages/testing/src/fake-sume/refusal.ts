import { randomUUID } from 'node:crypto';

interface RefusalFields {
  retryable?: boolean | undefined;
  retryAfterSeconds?: number | undefined;
  details?: object | undefined;
}

/** A request that Sume would refuse. The API answers with it; the fake's own methods throw it. */
export class Refusal extends Error {
  readonly status: number;
  readonly code: string;
  readonly retryable: boolean;
  readonly retryAfterSeconds: number | null;
  details: object | undefined;

  constructor(status: number, code: string, message: string, fields: RefusalFields = {}) {
    super(message);
    this.status = status;
    this.code = code;
    this.retryable = fields.retryable ?? (status === 429 || status >= 500);
    // The 30 is Sume's. The 1 is invented.
    const seconds = fields.retryAfterSeconds ?? (code === 'queue_full' ? 30 : 1);
    this.retryAfterSeconds = this.retryable ? seconds : null;
    this.details = fields.details;
  }
}

/** What an entry of `errors` holds is invented. */
export const invalidRequest = (message: string): Refusal =>
  new Refusal(400, 'invalid_request', message, { details: { errors: [{ message }] } });

export function errorReply(thrown: Error): Response {
  const { status, code, message, retryable, retryAfterSeconds, details } =
    thrown instanceof Refusal ? thrown : new Refusal(500, 'internal_error', thrown.message);
  const error = {
    code,
    message,
    request_id: `req_${randomUUID()}`,
    retryable,
    retry_after_seconds: retryAfterSeconds,
    details,
  };
  const reply = Response.json({ error }, { status });
  if (retryable) reply.headers.set('retry-after', String(retryAfterSeconds));
  return reply;
}
