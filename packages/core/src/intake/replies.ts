import type { VerificationFailure } from '../protocol/signature.js';

/** What to send back. `body` is JSON text. */
export interface Reply {
  readonly status: number;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: string;
}

/** A reply, and how telemetry labels it. */
export interface Answer {
  readonly status: number;
  readonly reply: Reply;
  readonly attributes: Record<string, string>;
}

const RETRY_AFTER_SECONDS = 30;

/** Each refusal's status, and the likely fix for the log. */
export const REFUSALS = {
  body_invalid: [400, 'A delivery was signed correctly, but its body is not a JSON object.'],
  body_aborted: [400, 'The sender hung up before the body had arrived. Nothing was stored.'],
  webhooks_off: [404, 'A request came to a receiver that has `secret: false`, and so takes no webhooks.'],
  method_not_allowed: [
    405,
    'The webhook route takes only POST. A redirect in front of it turns a POST into a GET.',
  ],
  body_timeout: [408, 'An upload stalled before the body had arrived. Nothing was stored.'],
  body_too_large: [413, 'A body is over the limit. If Sume sent it, raise `maxBodyBytes`.'],
  encoding_unsupported: [415, 'A body has a content-encoding. Stop the proxy from compressing requests.'],
  body_consumed: [
    500,
    'Something read the body first and did not keep its exact bytes, so the signature cannot be checked. Mount the Sume webhook route before any body parser.',
  ],
  store_unavailable: [503, 'A delivery could not be stored, so Sume was asked to retry. Check the store.'],
  intake_full: [
    503,
    'Too many deliveries are in flight, so Sume was asked to retry. Check the store, or add replicas.',
  ],
  maintenance: [
    503,
    'A delivery was turned away for maintenance. End that with `receiver.maintenance(false)`.',
  ],
  stopping: [503, 'A delivery came after `receiver.stop()`, so Sume was asked to retry.'],
} as const;

export type Refusal = keyof typeof REFUSALS;

function answer(status: number, json: object, attributes: Answer['attributes'], extra?: object): Answer {
  const body = JSON.stringify(json);
  const headers = {
    'content-type': 'application/json; charset=utf-8',
    'content-length': `${body.length}`,
    ...extra,
  };
  return { status, attributes, reply: Object.freeze({ status, headers: Object.freeze(headers), body }) };
}

const accepted = (result: string): Answer => answer(200, { result }, { 'sume.result': result });

export const STORED = accepted('stored');
export const DUPLICATE = accepted('duplicate');

const refused = (status: number, code: string, extra?: object): Answer =>
  answer(status, { error: code }, { 'sume.result': 'refused', 'sume.reason': code }, extra);

export const unauthorized = (code: VerificationFailure): Answer => refused(401, code);

export function refusal(code: Refusal, retryAfterSeconds = RETRY_AFTER_SECONDS): Answer {
  const [status] = REFUSALS[code];
  if (status === 503) return refused(status, code, { 'retry-after': `${retryAfterSeconds}` });
  return refused(status, code, status === 405 ? { allow: 'POST' } : undefined);
}
