import { SumeError } from '../errors.js';
import { usableId } from '../protocol/classify.js';
import { isPlainId, keyOf } from '../protocol/key.js';
import type { Expectation } from '../store/contract.js';
import { invalidOption, isRecord } from '../support/check.js';
import type { Origins } from './origins.js';

const MAX_META_BYTES = 64 * 1024;

/** Where to poll. It is stored as the body of an expectation. */
export interface PollTarget {
  status_url?: string | undefined;
  result_url?: string | undefined;
}

export interface ExpectOptions {
  /** Any JSON value up to 64 kB. The handler gets it as `ctx.meta`. */
  meta?: unknown;
}

function serializeMeta(meta: unknown): string | null {
  if (meta === undefined) return null;
  let text: string | undefined;
  try {
    text = JSON.stringify(meta);
  } catch {
    // Reported below, without the error that would quote the value.
  }
  if (text === undefined || Buffer.byteLength(text) > MAX_META_BYTES) {
    throw invalidOption('meta', 'a JSON value of at most 64 kB', meta);
  }
  return text;
}

/** Reads Sume's reply to a submission, with or without its `data` wrapper. */
export function toExpectation(
  family: 'job' | 'run',
  submitted: unknown,
  options: ExpectOptions & { origins: Origins; dueInMs: number },
): Expectation {
  const refuse = (lack: string) =>
    new SumeError(
      'submission_invalid',
      `Pass Sume's parsed reply to a successful ${family} submission: this has no ${lack}.`,
    );
  const outer = isRecord(submitted) ? submitted : {};
  const reply = isRecord(outer.data) ? outer.data : outer;
  const nested = reply[family];
  const ids = [reply[`${family}_id`], isRecord(nested) ? nested.id : undefined, reply.request_id, reply.id];
  const id = ids.map(usableId).find(Boolean);
  if (id === undefined || !isPlainId(id)) throw refuse('usable `request_id`');

  const urlOf = (url: unknown) =>
    typeof url === 'string' && url ? options.origins.check(url).href : undefined;
  const target: PollTarget = { status_url: urlOf(reply.status_url), result_url: urlOf(reply.result_url) };
  if (family === 'run' && !target.result_url)
    throw refuse('`result_url`, and a run can be polled nowhere else');
  const body = Buffer.from(JSON.stringify(target));
  return { key: keyOf(family, id), body, meta: serializeMeta(options.meta), dueInMs: options.dueInMs };
}
