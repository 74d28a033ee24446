import type { Receiver } from '@org/sume-core';
import { matchesPath, mountPath, type NodeRequest, toDelivery } from '@org/sume-core/adapter';

/** The part of Koa's context that is used, so that this package does not need `@types/koa`. */
interface Context {
  req: NodeRequest;
  request: object;
  url: string;
  originalUrl: string;
  status: number;
  body: unknown;
  set(headers: Record<string, string>): void;
}

/** Where `koa-body` 6 and older keep the text, with `includeUnparsed`. */
const UNPARSED = Symbol.for('unparsedBody');

/** Answers deliveries at `path`, and passes every other request on unread. Mount it before any body parser. */
export function sumeWebhooks(
  receiver: Receiver,
  options: { path?: string | undefined } = {},
): (ctx: Context, next: () => Promise<unknown>) => Promise<unknown> {
  const path = mountPath(receiver, options);
  return async (ctx, next) => {
    const isOurs = matchesPath(ctx.url, path) || matchesPath(ctx.originalUrl, path);
    if (!isOurs || !receiver.takesWebhooks) return next();
    const { rawBody, body } = ctx.request as { rawBody?: unknown; body?: { [UNPARSED]?: unknown } };
    const reply = await receiver.receive(toDelivery(ctx.req, rawBody, body?.[UNPARSED], body));
    ctx.status = reply.status;
    ctx.set(reply.headers);
    ctx.body = reply.body;
  };
}
