import type { Receiver } from '@org/sume-core';
import { matchesPath, mountPath, type NodeRequest, type NodeResponse } from '@org/sume-core/adapter';

/** The part of Express's request that is used, so that one type fits versions 4 and 5. */
interface Request extends NodeRequest {
  url: string;
  originalUrl: string;
}

/** Answers deliveries at `path`, and passes every other request on unread. Mount it before any body parser. */
export function sumeWebhooks(
  receiver: Receiver,
  options: { path?: string | undefined } = {},
): (request: Request, response: NodeResponse, next: (error?: unknown) => void) => void {
  const path = mountPath(receiver, options);
  return (request, response, next) => {
    const isOurs = matchesPath(request.url, path) || matchesPath(request.originalUrl, path);
    if (!isOurs || !receiver.takesWebhooks) return next();
    receiver.node(request, response).catch(next);
  };
}
