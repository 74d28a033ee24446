import type { IncomingHttpHeaders } from 'node:http';
import type { Readable } from 'node:stream';
import type { Delivery } from './intake.js';
import type { Reply } from './replies.js';

/** A request of `node:http` or `node:http2`, perhaps with what a host or a parser left on it. */
export interface NodeRequest extends Readable {
  method?: string | undefined;
  headers: IncomingHttpHeaders;
  rawBody?: unknown;
  body?: unknown;
}

export interface NodeResponse {
  readonly headersSent: boolean;
  writeHead(status: number, headers: Reply['headers']): unknown;
  end(body: string): unknown;
}

const isRaw = (kept: unknown): kept is Uint8Array | string =>
  typeof kept === 'string' || ArrayBuffer.isView(kept);

/** Uses the stream if nothing has read it, else the first of `kept`, `rawBody` and `body` that is bytes or text. */
export function toDelivery(request: NodeRequest, ...kept: unknown[]): Delivery {
  const { method, headers } = request;
  const isUnread = !request.readableDidRead && !request.readableEnded;
  return { method, headers, body: isUnread ? request : [...kept, request.rawBody, request.body].find(isRaw) };
}

export function sendReply(response: NodeResponse, reply: Reply): void {
  // The app's own timeout may have answered first.
  if (response.headersSent) return;
  response.writeHead(reply.status, reply.headers);
  response.end(reply.body);
}
