import { SumeError } from '../errors.js';

/** Node fires a longer timer at once. */
export const MAX_TIMER_MS = 2 ** 31 - 1;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Shows numbers only: a string in the wrong place may be a secret. */
function found(value: unknown): string {
  if (typeof value === 'number' || typeof value === 'boolean' || value == null) return String(value);
  return Array.isArray(value) ? 'an array' : `a value of type ${typeof value}`;
}

export const invalidOption = (name: string, needed: string, value: unknown): SumeError =>
  new SumeError('option_invalid', `\`${name}\` must be ${needed}; found ${found(value)}.`);

export function numberOption(
  name: string,
  value: unknown,
  min: number,
  max = Number.MAX_SAFE_INTEGER,
): number {
  if (typeof value === 'number' && value >= min && value <= max) return value;
  throw invalidOption(name, `a number ${describeRange(min, max)}`, value);
}

export function integerOption(
  name: string,
  value: unknown,
  min: number,
  max = Number.MAX_SAFE_INTEGER,
): number {
  if (Number.isInteger(value)) return numberOption(name, value, min, max);
  throw invalidOption(name, `a whole number ${describeRange(min, max)}`, value);
}

const describeRange = (min: number, max: number): string =>
  max === Number.MAX_SAFE_INTEGER ? `of at least ${min}` : `from ${min} to ${max}`;

export function functionOption(name: string, value: unknown): void {
  if (typeof value !== 'function') throw invalidOption(name, 'a function', value);
}

/** Refuses a misspelt option, which would otherwise be ignored with no error. */
export function knownOptions(name: string, value: unknown, known: readonly string[]): void {
  if (!isRecord(value)) throw invalidOption(name, 'an object', value);
  const unknown = Object.keys(value).find((key) => !known.includes(key));
  if (unknown === undefined) return;
  throw new SumeError(
    'option_invalid',
    `\`${name}\` has no option ${JSON.stringify(unknown)}. It takes: ${known.join(', ')}.`,
  );
}

export function timeOption(name: string, value: unknown): number {
  const isTime = value instanceof Date || typeof value === 'string' || typeof value === 'number';
  const ms = isTime ? new Date(value).getTime() : Number.NaN;
  if (Number.isNaN(ms)) throw invalidOption(name, 'a Date, an ISO date or milliseconds since 1970', value);
  return ms;
}

/** The limit of a `meta` and of a step's result. */
export const MAX_JSON_BYTES = 64 * 1024;

/** A value as JSON text, or what is wrong with it. The serialiser's error is dropped, as it quotes the value. */
export function toJson(value: unknown, maxBytes = MAX_JSON_BYTES): { text?: string; problem?: string } {
  try {
    const text: string | undefined = JSON.stringify(value);
    const bytes = Buffer.byteLength(text ?? '');
    return bytes > maxBytes ? { problem: `is ${bytes} bytes as JSON` } : { text };
  } catch {
    return { problem: 'is not JSON: it holds a BigInt, refers to itself or is nested too deeply' };
  }
}

/** A `meta` option as JSON text. */
export function metaOption(meta: unknown): string | null {
  if (meta === undefined) return null;
  const { text, problem = 'is not JSON' } = toJson(meta);
  if (text !== undefined) return text;
  throw new SumeError(
    'option_invalid',
    `\`meta\` must be a JSON value of at most 64 kB, and this one ${problem}.`,
  );
}
