import { TIME_HEADER } from './wire.js';

export interface Reply {
  status: number;
  headers: Record<string, string>;
  body: Buffer;
}

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
  "trusted-types 'none'",
].join('; ');

const PROTECTIONS = {
  'cache-control': 'no-store',
  'content-security-policy': POLICY,
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  // Over plain HTTP, a browser would look up the host of each artifact link.
  'x-dns-prefetch-control': 'off',
};

export function reply(status: number, type: string, content: string | Uint8Array, extra?: object): Reply {
  const body = Buffer.from(content);
  const headers = { ...PROTECTIONS, 'content-type': type, 'content-length': `${body.length}`, ...extra };
  return { status, headers, body };
}

export const json = (value: object, status = 200, extra?: object): Reply =>
  reply(status, 'application/json; charset=utf-8', JSON.stringify(value), {
    [TIME_HEADER]: `${Date.now()}`,
    ...extra,
  });

export const failure = (status: number, error: string, message: string, extra?: object): Reply =>
  json({ error, message }, status, extra);
