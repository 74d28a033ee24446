import type { SumeClient } from '../api/client.js';
import { hasCode } from '../errors.js';
import { type Identity, jobStatus } from '../protocol/classify.js';
import type { JsonObject } from '../protocol/envelope.js';
import { endingOf, isUnfinished } from '../protocol/status.js';
import { isRecord } from '../support/check.js';
import type { PollTarget } from './expectation.js';

/** The full result of work that has ended. */
export interface Ended {
  status: Identity['status'];
  body: JsonObject;
}

type Poll = (
  client: SumeClient,
  id: string,
  target: PollTarget,
  signal: AbortSignal,
) => Promise<Ended | undefined>;

export const pollJob: Poll = async (client, id, target, signal) => {
  const job = await client.getJob(id, { statusUrl: target.status_url, signal });
  const status = jobStatus(job.status);
  // A result that lags behind the status would be an event without its artifacts.
  const isFull = status !== 'unknown' && (status !== 'completed' || isRecord(job.result));
  return isFull ? { status, body: job } : undefined;
};

/** The shape of a run's replies is unknown, so each place where a job keeps its status is tried. */
const statusWords = (reply: JsonObject): unknown[] => [
  reply.sume_status,
  isRecord(reply.run) ? reply.run.status : undefined,
  reply.status,
];

/** Any proxy or health check may say these, and a wrong ending would make the real one a duplicate. */
const ABOUT_THE_CALL = /^(ok|error)$/i;

function endOf(reply: JsonObject): Ended['status'] | undefined {
  const words = statusWords(reply);
  if (reply.terminal === false || words.some(isUnfinished)) return undefined;
  if (reply.terminal === true) return words.map(endingOf).find(Boolean) ?? 'unknown';
  return words
    .filter((word) => typeof word === 'string' && !ABOUT_THE_CALL.test(word))
    .map(endingOf)
    .find(Boolean);
}

export const pollRun: Poll = async (client, _id, target, signal) => {
  const { result_url: resultUrl = '', status_url: statusUrl = resultUrl } = target;
  const progress = await client.getRun(statusUrl, { signal });
  const status = endOf(progress);
  if (status === undefined) return undefined;
  if (statusUrl === resultUrl) return { status, body: progress };
  try {
    const receipt = await client.getRun(resultUrl, { signal });
    // A receipt that lags behind the status would be an event with fields missing.
    if (Object.keys(receipt).length === 0 || statusWords(receipt).some(isUnfinished)) return undefined;
    return { status: status === 'unknown' ? (endOf(receipt) ?? status) : status, body: receipt };
  } catch (error) {
    // A job that did not complete has no result (409). A run may be the same, and then this is all there is.
    const mayLackReceipt = status === 'failed' || status === 'canceled' || status === 'skipped';
    if (mayLackReceipt && hasCode(error, 'api_rejected', 'api_not_found')) return { status, body: progress };
    throw error;
  }
};
