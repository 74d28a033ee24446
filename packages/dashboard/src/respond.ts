import type { IncomingMessage } from 'node:http';
import { SumeError } from '@org/sume-core';
import { errorText } from '@org/sume-core/adapter';
import { CALLS, type Call } from './api.js';
import { isCrossSite } from './cross-site.js';
import { files } from './embedded.js';
import type { DashboardOptions } from './options.js';
import { failure, type Reply, reply } from './replies.js';

/** Never rejects. */
export type Respond = (request: IncomingMessage, context?: unknown) => Promise<Reply>;

const file = (type: string, content: string): Call => ({
  method: 'GET',
  answer: async () => reply(200, `${type}; charset=utf-8`, content),
});

const FILES = new Map([
  ['page', file('text/html', files.page)],
  ['script', file('text/javascript', files.script)],
  ['style', file('text/css', files.style)],
  ['icon', file('image/svg+xml', files.icon)],
]);

const DENIED = 'You are not signed in, or may not use this dashboard.';
const DENIED_PAGE = `<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Access denied</title>
<h1>Access denied</h1>
<p>${DENIED} Sign in to the app, then reload this page.</p>
`;
const CROSS_SITE =
  'The request did not come from the dashboard itself. Behind a proxy, use HTTPS or pass the Host header on.';

/**
 * The whole dashboard lives at one URL, and the query string picks the part. It therefore never
 * needs to know its prefix, nor whether a proxy rewrote it, nor whether a slash follows it.
 */
export function createResponder({ inbox, authorize, challenge }: DashboardOptions): Respond {
  async function isAuthorized(request: IncomingMessage, context: unknown): Promise<boolean> {
    try {
      return (await authorize(request, context)) === true;
    } catch {
      return false;
    }
  }

  return async (request, context) => {
    const params = new URLSearchParams(/\?.*/s.exec(request.url ?? '')?.[0]);
    const api = params.get('api');
    if (!(await isAuthorized(request, context))) {
      const [status, extra] = challenge === undefined ? [403, {}] : [401, { 'www-authenticate': challenge }];
      if (api !== null) return failure(status, 'denied', DENIED, extra);
      return reply(status, 'text/html; charset=utf-8', DENIED_PAGE, extra);
    }
    const call = api === null ? FILES.get(params.get('file') ?? 'page') : CALLS.get(api);
    if (!call) return failure(404, 'not_found', 'The dashboard has no such part.');
    if (call.method !== (request.method === 'HEAD' ? 'GET' : request.method)) {
      return failure(405, 'method_not_allowed', `Use ${call.method}.`, { allow: call.method });
    }
    // The files hold no data, and a link in an alert on another site must be able to open the page.
    if (api !== null && isCrossSite(request)) return failure(403, 'cross_site', CROSS_SITE);
    try {
      return await call.answer(inbox, params);
    } catch (error) {
      const isInvalid = error instanceof SumeError && error.code === 'option_invalid';
      if (isInvalid) return failure(400, 'query_invalid', error.message);
      return failure(503, 'store_unavailable', `The store is not working. ${errorText(error)}`);
    }
  };
}
