import { createHmac, type KeyObject, timingSafeEqual } from 'node:crypto';
import { SumeError } from '../errors.js';
import { invalidOption, isRecord, numberOption } from '../support/check.js';
import { type HeaderSource, readHeader } from './headers.js';
import { requireRawBody } from './raw-body.js';

export const SIGNATURE_HEADER = 'x-sume-webhook-signature';
export const TIMESTAMP_HEADER = 'x-sume-webhook-timestamp';
export const DEFAULT_TOLERANCE_SECONDS = 300;

const SCHEME = 'sume-v1=';
const ENTRY = /^sume-v1=[0-9a-fA-F]{64}$/;
// A header that was sent twice arrives as the same digits, joined by a comma.
const TIMESTAMP = /^\s*(\d{1,15})(?:\s*,\s*\1){0,9}\s*$/;

/** One secret, or several during a rotation. Blank entries are skipped. */
export type Secret = string | undefined | readonly (string | null | undefined)[];

export type VerificationFailure =
  | 'signature_missing'
  | 'signature_malformed'
  | 'signature_mismatch'
  | 'timestamp_missing'
  | 'timestamp_malformed'
  | 'timestamp_outside_window';

export type Verification =
  | { ok: true; timestamp: number }
  | { ok: false; code: VerificationFailure; message: string; skewSeconds?: number };

export interface VerifyOptions {
  secret: Secret;
  headers: HeaderSource;
  /** The bytes exactly as they arrived. */
  body: Uint8Array | string;
  toleranceSeconds?: number;
  /** The current time in milliseconds. */
  nowMs?: number;
}

const MESSAGES = {
  signature_missing: `The ${SIGNATURE_HEADER} header is missing. If Sume sent this, a proxy is dropping the header.`,
  signature_malformed: `The ${SIGNATURE_HEADER} header has no entry of the form sume-v1=<64 hex digits>.`,
  signature_mismatch:
    'The signature matches no secret. Check SUME_WEBHOOK_SECRET against the Sume dashboard, and that no proxy rewrites the body.',
  timestamp_missing: `The ${TIMESTAMP_HEADER} header is missing. If Sume sent this, a proxy is dropping the header.`,
  timestamp_malformed: `The ${TIMESTAMP_HEADER} header is not Unix seconds in digits.`,
};

const refuse = (code: keyof typeof MESSAGES): Verification => ({ ok: false, code, message: MESSAGES[code] });

/** The secrets that may serve as keys. An empty key would make every signature forgeable. */
export function usableSecrets(secret: Secret): string[] {
  const given: readonly unknown[] = Array.isArray(secret) ? secret : [secret];
  const usable: string[] = [];
  for (const entry of given) {
    if (entry == null) continue;
    if (typeof entry !== 'string') throw invalidOption('secret', 'a string or a list of strings', entry);
    if (entry.trim()) usable.push(entry.trim());
  }
  if (usable.length > 0) return usable;
  throw new SumeError(
    'secret_missing',
    'No signing `secret` was given. Copy it from the Sume dashboard into SUME_WEBHOOK_SECRET.',
  );
}

/** As shells, Compose, Kubernetes, Windows and template engines write a variable. */
const UNEXPANDED = /^["'`]?(\$\{.*\}|\$\(.*\)|\$[A-Z_][A-Z0-9_]*|%\w+%|\{\{.*\}\})["'`]?$/;

/** Anyone could guess the name of a variable, so one that was never expanded verifies nothing. */
export const unguessable = (secrets: readonly string[]): string[] =>
  secrets.filter((secret) => !UNEXPANDED.test(secret));

const SECRET_MISTAKES = [
  {
    pattern: /^["'`]?sume_live_/,
    code: 'secret_is_api_key',
    message:
      'The secret starts with sume_live_, so it is an API key. Set SUME_WEBHOOK_SECRET to the webhook signing secret instead.',
  },
  {
    pattern: UNEXPANDED,
    code: 'secret_is_unexpanded',
    message:
      'The secret is a reference to a variable that was never expanded. Set SUME_WEBHOOK_SECRET to the value itself.',
  },
  {
    pattern: /^["'`‘“].*["'`’”]$/,
    code: 'secret_is_quoted',
    message:
      "The secret has quotes around it, which Docker's --env-file keeps as part of the value. Remove them from SUME_WEBHOOK_SECRET.",
  },
];

/** Why no signature will match, if one of the secrets shows it. The message never holds the secret. */
export function findSecretMistake(secret: Secret): { code: string; message: string } | undefined {
  const secrets = [secret].flat().map((each) => each?.trim() ?? '');
  return SECRET_MISTAKES.find(({ pattern }) => secrets.some((each) => pattern.test(each)));
}

const digest = (key: string | KeyObject, timestamp: string | number, body: Uint8Array | string) =>
  createHmac('sha256', key).update(`${timestamp}.`).update(body).digest('hex');

/** The value of the signature header: one entry for each secret. `timestamp` is in Unix seconds. */
export function sign(options: {
  secret: Secret;
  timestamp: number | string;
  body: Uint8Array | string;
}): string {
  requireRawBody(options.body);
  return usableSecrets(options.secret)
    .map((secret) => SCHEME + digest(secret, options.timestamp, options.body))
    .join(',');
}

function isSignedBy(
  keys: readonly (string | KeyObject)[],
  entries: string[],
  stamp: string,
  body: Uint8Array | string,
) {
  const offered = entries.map((entry) => Buffer.from(entry.slice(SCHEME.length), 'hex'));
  return keys.some((key) => {
    const expected = Buffer.from(digest(key, stamp, body), 'hex');
    return offered.some((signature) => timingSafeEqual(signature, expected));
  });
}

/** Verification with options that were checked beforehand. */
export function verifyWithKeys(
  keys: readonly (string | KeyObject)[],
  headers: HeaderSource,
  body: Uint8Array | string,
  toleranceSeconds: number,
  nowMs: number,
): Verification {
  const signatures = readHeader(headers, SIGNATURE_HEADER);
  if (!signatures) return refuse('signature_missing');
  const stampHeader = readHeader(headers, TIMESTAMP_HEADER);
  if (!stampHeader) return refuse('timestamp_missing');
  const stamp = TIMESTAMP.exec(stampHeader)?.[1];
  if (stamp === undefined) return refuse('timestamp_malformed');

  const entries = signatures
    .split(',')
    .map((entry) => entry.trim())
    .filter((entry) => ENTRY.test(entry));
  if (entries.length === 0) return refuse('signature_malformed');
  if (!isSignedBy(keys, entries, stamp, body)) return refuse('signature_mismatch');

  // Checked last, so that only a delivery that Sume signed can point at the clock.
  const timestamp = Number(stamp);
  const skewSeconds = Math.floor(nowMs / 1000) - timestamp;
  if (Math.abs(skewSeconds) <= toleranceSeconds) return { ok: true, timestamp };
  const side = skewSeconds > 0 ? 'behind' : 'ahead of';
  return {
    ok: false,
    code: 'timestamp_outside_window',
    message: `The signature is right, but its timestamp is ${Math.abs(skewSeconds)} s ${side} this machine's clock (the limit is ${toleranceSeconds} s). Sync the clock, unless this is an old delivery replayed.`,
    skewSeconds,
  };
}

/** Checks a delivery in constant time. A bad delivery is a value; only bad options throw. */
export function verifySignature(options: VerifyOptions): Verification {
  const { headers, body, toleranceSeconds = DEFAULT_TOLERANCE_SECONDS, nowMs = Date.now() } = options;
  const secrets = usableSecrets(options.secret);
  numberOption('toleranceSeconds', toleranceSeconds, 1);
  numberOption('nowMs', nowMs, 0);
  if (!isRecord(headers)) throw invalidOption('headers', "the request's headers", headers);
  requireRawBody(body);
  const result = verifyWithKeys(unguessable(secrets), headers, body, toleranceSeconds, nowMs);
  if (result.ok || result.code !== 'signature_mismatch') return result;
  return { ...result, message: findSecretMistake(secrets)?.message ?? result.message };
}
