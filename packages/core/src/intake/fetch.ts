import { Readable } from 'node:stream';
import type { ReadableStream } from 'node:stream/web';
import type { Delivery } from './intake.js';
import type { Reply } from './replies.js';

function bodyOf(request: Request): Delivery['body'] {
  if (request.bodyUsed || request.body?.locked) return undefined;
  // An error in a stream that is refused unread would otherwise end the process.
  return request.body ? Readable.fromWeb(request.body as ReadableStream).on('error', () => {}) : '';
}

export async function answerFetch(
  request: Request,
  receive: (delivery: Delivery) => Promise<Reply>,
): Promise<Response> {
  const body = bodyOf(request);
  const reply = await receive({ method: request.method, headers: request.headers, body });
  // Whatever is left of a refused body is the host's to discard.
  if (body instanceof Readable) body.pause();
  // A copy, because some hosts add to the headers that they are given.
  return new Response(reply.body, { status: reply.status, headers: { ...reply.headers } });
}
