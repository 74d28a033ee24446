import type { Origins } from '../api/origins.js';
import { SumeError } from '../errors.js';
import { usableId } from '../protocol/classify.js';
import { isPlainId, keyOf } from '../protocol/key.js';
import type { Expectation } from '../store/writes.js';
import { isRecord, metaOption } from '../support/check.js';

/** Where to poll. It is stored as the body of an expectation. */
export interface PollTarget {
  status_url?: string | undefined;
  result_url?: string | undefined;
  /** The wait between polls that Sume asked for, for a job that has no webhook. */
  everyMs?: number;
  /** In place of a job: a discarded submission, whose job is looked for in Sume's list. */
  submission?: string;
}

/** Reads Sume's reply to a submission, with or without its `data` wrapper. */
export function toExpectation(
  family: 'job' | 'run',
  submitted: unknown,
  options: { meta?: unknown; origins: Origins; dueInMs: number },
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
  const meta = metaOption(options.meta);
  return { key: keyOf(family, id), body, meta, link: null, history: null, dueInMs: options.dueInMs };
}
