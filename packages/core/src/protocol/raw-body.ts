import { invalidOption } from '../support/check.js';

/** Names the commonest mistake: passing what a body parser made of the request. */
export function requireRawBody(body: unknown): void {
  if (typeof body === 'string' || ArrayBuffer.isView(body)) return;
  throw invalidOption('body', 'the raw request as a Buffer, Uint8Array or string, not parsed JSON', body);
}
