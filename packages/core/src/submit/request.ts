import { SumeError } from '../errors.js';
import type { JsonObject } from '../protocol/envelope.js';
import { parseObject } from '../protocol/event.js';
import { sha256, submissionKey } from '../protocol/key.js';
import type { Submission } from '../store/writes.js';
import { isRecord, knownOptions, metaOption, toJson } from '../support/check.js';

const MAX_INPUT_BYTES = 1024 * 1024;
/** Allows no `..`, host or query, any of which could send the API key somewhere else. */
const PATH = /^\/v\d+(\/\w[\w.-]{0,99}){1,10}$/;
const RUN_PATH = /[/-](runs?|completions?)(\/|$)|^\/v\d+\/(formats?|actions?|agents?)([/-]|$)/i;

/** A submission's body in the store. */
export interface SubmitRequest {
  endpoint: string;
  idempotencyKey: string;
  /** What is sent to Sume: the input, with the webhook's URL. */
  body: JsonObject;
}

const refuse = (message: string) => new SumeError('submission_invalid', message);

/** The same input with its fields in another order is the same request. */
const inKeyOrder = (_key: string, value: unknown) =>
  isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

function checkEndpoint(endpoint: unknown): string {
  if (typeof endpoint !== 'string' || !PATH.test(endpoint) || /^\/v\d+\/jobs\//.test(endpoint)) {
    throw refuse(
      "`endpoint` must be a path on Sume's API that starts a job, with no host or query, such as /v1/image-router/generate.",
    );
  }
  if (!RUN_PATH.test(endpoint)) return endpoint;
  throw refuse(
    '`endpoint` starts a run, and runs are not known to take an idempotency key, so a resend could pay twice. Submit the run yourself and pass the reply to `expectRun`.',
  );
}

function checkInput(input: unknown): JsonObject {
  const isPlain = isRecord(input) && Object.prototype.toString.call(input) === '[object Object]';
  const { text, problem = 'is not a plain object' } = toJson(isPlain ? input : undefined, MAX_INPUT_BYTES);
  const parsed = text && parseObject(text);
  if (parsed) return parsed;
  throw refuse(`\`input\` must be a JSON object of at most 1 MiB, and this one ${problem}.`);
}

/** Checks the arguments of `submitJob`, and builds the row that a worker will send. */
export function toSubmission(
  endpoint: unknown,
  options: { input: unknown; idempotencyKey: unknown; meta?: unknown },
  webhookUrl: string | undefined,
): Omit<Submission, 'trace'> {
  knownOptions('submitJob', options, ['input', 'idempotencyKey', 'meta', 'tx']);
  const { idempotencyKey } = options;
  // HTTP drops the spaces around a header's value, so two keys that differ only in those would be one job.
  if (typeof idempotencyKey !== 'string' || !/^(?! )[ -~]{1,255}(?<! )$/.test(idempotencyKey)) {
    throw refuse(
      '`idempotencyKey` must be 1 to 255 printable ASCII characters, with no space at either end. It names this one generation in the whole workspace.',
    );
  }
  const input = checkInput(options.input);
  const webhook = webhookUrl && !('webhook_url' in input) && { mode: 'webhook', webhook_url: webhookUrl };
  const request: SubmitRequest = {
    endpoint: checkEndpoint(endpoint),
    idempotencyKey,
    body: { ...webhook, ...input },
  };
  return {
    key: submissionKey(idempotencyKey),
    body: Buffer.from(JSON.stringify(request)),
    meta: metaOption(options.meta),
    digest: sha256(JSON.stringify([endpoint, input], inKeyOrder)),
  };
}

export const hasWebhook = (request: SubmitRequest | undefined): boolean =>
  typeof request?.body.webhook_url === 'string';

export const readRequest = (body: Uint8Array | null): SubmitRequest | undefined =>
  parseObject(body ?? '') as SubmitRequest | undefined;
