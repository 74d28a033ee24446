import { inspect, types } from 'node:util';
import { SumeError } from '../errors.js';

const MAX_LENGTH = 2_000;

function describe(thrown: unknown, depth: number): string {
  if (typeof thrown === 'string') return thrown;
  if (!(thrown instanceof Error || types.isNativeError(thrown))) return inspect(thrown, { depth: 1 });
  // A failed fetch or connection keeps its reason in `cause` or `errors`.
  const cause = thrown instanceof AggregateError ? thrown.errors[0] : thrown.cause;
  const text = String(thrown.message || thrown.name);
  const reason = cause instanceof Error && depth < 3 ? describe(cause, depth + 1) : '';
  return text.includes(reason) ? text : `${text}: ${reason}`;
}

/** Whatever was thrown, as bounded text that every store accepts. */
export function errorText(thrown: unknown): string {
  try {
    return describe(thrown, 0).slice(0, MAX_LENGTH).toWellFormed().replaceAll('\0', '\uFFFD');
  } catch {
    return 'A value was thrown that cannot be read.';
  }
}

/** Where an error of the app's came from. Reading a stack can run the app's code, and so can throw. */
export function stackOf(thrown: unknown): string | undefined {
  try {
    return thrown instanceof Error && !(thrown instanceof SumeError)
      ? thrown.stack?.slice(0, MAX_LENGTH)
      : undefined;
  } catch {
    return undefined;
  }
}
