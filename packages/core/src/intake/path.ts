import { invalidOption } from '../support/check.js';

/** Checks a `path` option and drops its trailing slash. */
export function normalizePath(path: unknown = '/webhooks/sume'): string {
  if (typeof path !== 'string' || !/^\/[^\s?#*:]*$/.test(path)) {
    throw invalidOption('path', 'a literal path that starts with a slash, such as /webhooks/sume', path);
  }
  return path.length > 1 && path.endsWith('/') ? path.slice(0, -1) : path;
}

/** Whether a request's URL is `path`, with or without a trailing slash or a query string. */
export function matchesPath(url: string | undefined, path: string): boolean {
  if (!url?.startsWith(path)) return false;
  const next = url[url[path.length] === '/' ? path.length + 1 : path.length];
  return next === undefined || next === '?';
}
