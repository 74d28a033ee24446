import type { IncomingMessage } from 'node:http';
import { ACTION_HEADER } from './wire.js';

/**
 * Whether another origin may have made the browser send this. The custom header alone would not do:
 * an app with a permissive CORS policy lets any site send it.
 */
export function isCrossSite({ method, headers }: IncomingMessage): boolean {
  if (method === 'POST' && headers[ACTION_HEADER] === undefined) return true;
  const site = headers['sec-fetch-site'];
  if (site !== undefined) return site !== 'same-origin' && site !== 'none';
  // Browsers send that header only over HTTPS and to localhost.
  const { origin, host } = headers;
  return origin !== undefined && origin !== `http://${host}` && origin !== `https://${host}`;
}
