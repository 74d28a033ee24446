import { type Secret, sign } from '@org/sume-core';
import { SIGNATURE_HEADER, TIMESTAMP_HEADER } from '@org/sume-core/adapter';

export interface SignOptions {
  /** A list signs with each, as Sume does during a rotation. */
  secret: Secret;
  /** Unix seconds. Now, by default. */
  timestamp?: number | undefined;
}

export interface SignedRequest<Body = string> {
  method: 'POST';
  headers: Record<string, string>;
  body: Body;
}

/**
 * A delivery as Sume would send it. An object is serialised; text and bytes are sent as they are.
 * It fits `fetch(url, request)`, `app.inject({ url, ...request })`, `receiver.receive(request)` and
 * supertest's `.set(request.headers).send(request.body)`.
 */
export function signedRequest<Bytes extends Uint8Array>(
  body: Bytes,
  options: SignOptions,
): SignedRequest<Bytes>;
export function signedRequest(body: string | object, options: SignOptions): SignedRequest;
export function signedRequest(
  content: string | object,
  options: SignOptions,
): SignedRequest<string | Uint8Array> {
  const { secret, timestamp = Math.floor(Date.now() / 1000) } = options;
  const isRaw = typeof content === 'string' || ArrayBuffer.isView(content);
  const body = isRaw ? (content as string | Uint8Array) : JSON.stringify(content);
  const headers = {
    'content-type': 'application/json',
    [TIMESTAMP_HEADER]: `${timestamp}`,
    [SIGNATURE_HEADER]: sign({ secret, timestamp, body }),
  };
  return { method: 'POST', headers, body };
}
