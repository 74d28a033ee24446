import { createHash } from 'node:crypto';

const HASHED = 'sha256:';
// What every store can index and every terminal can print.
const PLAIN_ID = /^[^\p{Cc}\p{Cs}]{1,256}$/u;

export const isPlainId = (id: string): boolean => PLAIN_ID.test(id) && !id.startsWith(HASHED);

export const sha256 = (data: Uint8Array | string): string => createHash('sha256').update(data).digest('hex');

/** `family:id`. Any other id is hashed as JSON, which keeps lone surrogates apart. */
export const keyOf = (family: string, id: string): string =>
  isPlainId(id) ? `${family}:${id}` : `${family}:${HASHED}${sha256(JSON.stringify(id))}`;

export function splitKey(key: string): { family: string; id: string } {
  const colon = key.indexOf(':');
  return { family: key.slice(0, colon), id: key.slice(colon + 1) };
}

export const submissionKey = (idempotencyKey: string): string => keyOf('submit', idempotencyKey);

/** The key of the row that calls `onDead` for the row `key`. */
export const onDeadKey = (key: string): string => `ondead:${key}`;

/** Whether any store could hold this key. */
export const isKey = (key: unknown): key is string =>
  typeof key === 'string' && /^(ondead:)?[a-z]+:[^\p{Cc}\p{Cs}]{1,256}$/u.test(key);
