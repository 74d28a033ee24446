import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type Secret, sign } from '@org/sume-core';
import { invalidOption, knownOptions } from '@org/sume-core/store';
import { Api, type FakeInterceptor } from './api.js';
import { Clock } from './clock.js';
import { type FakeRefusal, Submissions } from './submissions.js';
import { type FakeSubmitted, submittedView } from './views.js';
import { type FakeAttempt, TIMEOUT_MS, WebhookSender } from './webhook-sender.js';
import type { FakeOutcome, FakeRequest, FakeSubmission, JobKind, RunKind } from './work.js';
import { checkedWebhookUrl, Workspace } from './workspace.js';
import { WriteLimit } from './write-limit.js';

export interface FakeSumeOptions {
  /** The signing secret. Random by default. */
  secret?: string | undefined;
  /** Random by default. */
  apiKey?: string | undefined;
  /** On 127.0.0.1. A free one by default. */
  port?: number | undefined;
  /** For submissions that name no `webhook_url`. */
  webhookUrl?: string | undefined;
  /** Lets the clock run by itself. By default it moves only with `advance`. */
  realTime?: boolean | undefined;
  /** Ends each job and run this long after its submission. By default only `finish` does. */
  finishAfterMs?: number | undefined;
  /** Past this many jobs that have not ended, a submission gets 429 `queue_full`. No limit by default. */
  maxOpenJobs?: number | undefined;
  /** Past this many POSTs in a minute of its clock, the answer is 429 `rate_limited`. No limit by default. */
  writesPerMinute?: number | undefined;
  /** How much real time a delivery may take. Sume's 10 s by default. */
  deliveryTimeoutMs?: number | undefined;
  onAttempt?: ((attempt: FakeAttempt) => void) | undefined;
}

export interface FakeSume {
  /** The `baseUrl` for `reconcile` and `createClient`. */
  readonly url: string;
  readonly apiKey: string;
  /** The secret that it started with. */
  readonly secret: string;
  /** Every delivery so far, in the order in which they ended. */
  readonly attempts: readonly FakeAttempt[];
  /** Every call to its API so far. */
  readonly requests: readonly Pick<FakeRequest, 'method' | 'path'>[];
  /** How many jobs have not ended yet. */
  openJobs(): number;
  /** How many jobs were accepted and so charged, in all or with one key. Refunds are not subtracted. */
  billed(idempotencyKey?: string): number;
  /** How many of those then failed or were canceled. */
  refunded(idempotencyKey?: string): number;
  now(): Date;
  /** Sets `webhookUrl`, for a receiver that could not start before the fake. */
  deliverTo(webhookUrl: string): void;
  /** Returns what the submit route answers, ready for `expectJob`. */
  submitJob(submission?: FakeSubmission, kind?: JobKind): { data: FakeSubmitted };
  /** The same for `expectRun`. Only a `format` run, the default, can be redelivered. */
  submitRun(submission?: FakeSubmission, kind?: RunKind): { data: FakeSubmitted };
  /** Ends a job or run, and resolves once its first delivery, if it has one, has been tried. */
  finish(id: string, outcome?: FakeOutcome): Promise<void>;
  /** Moves the clock on, and makes each attempt that falls due on the way. */
  advance(ms: number): Promise<void>;
  /** From now on signs with this secret or, as during a rotation, with each of a list. */
  signWith(secret: Secret): void;
  /** Puts a function in front of the API, to stage faults. With no argument, removes it. */
  intercept(interceptor?: FakeInterceptor): void;
  /** Refuses the next valid job submitted over HTTP whose key is not known. Each call stages one refusal. */
  refuseNext(refusal: FakeRefusal): void;
  /** Forgets every idempotency key so far, as Sume may at any time. Jobs keep their `idempotency_key`. */
  forgetKeys(): void;
  close(): Promise<void>;
}

const KNOWN = [
  'secret',
  'apiKey',
  'port',
  'webhookUrl',
  'realTime',
  'finishAfterMs',
  'maxOpenJobs',
  'writesPerMinute',
  'deliveryTimeoutMs',
  'onAttempt',
];

function duration(name: string, ms: number): number {
  if (Number.isFinite(ms) && ms >= 0) return ms;
  throw invalidOption(name, 'a number of milliseconds, 0 or more', ms);
}

function checkLimit(name: string, limit: number | undefined): void {
  if (limit === undefined || (Number.isInteger(limit) && limit > 0)) return;
  throw invalidOption(name, 'a whole number, 1 or more', limit);
}

/** Signs once, so that a bad secret throws now and not in a later delivery. */
function checkedSecret(secret: Secret): Secret {
  sign({ secret, timestamp: 0, body: '' });
  return secret;
}

/** Starts a stand-in for Sume on loopback. It takes submissions, serves the API and delivers signed webhooks. */
export async function startFakeSume(options: FakeSumeOptions = {}): Promise<FakeSume> {
  knownOptions('startFakeSume', options, KNOWN);
  const { secret = randomUUID(), apiKey = `fake_${randomUUID()}`, port = 0, finishAfterMs } = options;
  if (finishAfterMs !== undefined) duration('finishAfterMs', finishAfterMs);
  const { maxOpenJobs, writesPerMinute } = options;
  checkLimit('maxOpenJobs', maxOpenJobs);
  checkLimit('writesPerMinute', writesPerMinute);
  if (options.webhookUrl !== undefined) checkedWebhookUrl(options.webhookUrl);
  const attempts: FakeAttempt[] = [];
  const clock = new Clock(options.realTime ?? false);
  const sender = new WebhookSender(clock, {
    secret: checkedSecret(secret),
    timeoutMs: duration('deliveryTimeoutMs', options.deliveryTimeoutMs ?? TIMEOUT_MS),
    onAttempt(attempt) {
      attempts.push(attempt);
      options.onAttempt?.(attempt);
    },
  });

  const server = createServer().listen(port, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const workspace = new Workspace(url, clock, sender, { finishAfterMs, maxOpenJobs });
  workspace.webhookUrl = options.webhookUrl;
  const submissions = new Submissions(workspace);
  const writeLimit = writesPerMinute ? new WriteLimit(clock, writesPerMinute) : undefined;
  const api = new Api({ workspace, submissions, apiKey, writeLimit });
  server.on('request', api.listener);

  return {
    url,
    apiKey,
    secret,
    attempts,
    requests: api.requests,
    openJobs: () => workspace.openJobs,
    billed: (key) => workspace.billed.count(key),
    refunded: (key) => workspace.refunded.count(key),
    now: () => new Date(clock.now),
    deliverTo(webhookUrl) {
      workspace.webhookUrl = checkedWebhookUrl(webhookUrl);
    },
    submitJob: (submission = {}, kind = 'image') => ({
      data: submittedView(workspace.submit('job', `${kind}_generation`, submission), url),
    }),
    submitRun: (submission = {}, kind = 'format') => ({
      data: submittedView(workspace.submit('run', kind, submission), url),
    }),
    finish: async (id, outcome) => workspace.finish(workspace.find(id), outcome),
    advance: async (ms) => clock.advance(duration('advance(ms)', ms)),
    signWith(next) {
      sender.secret = checkedSecret(next);
    },
    intercept(interceptor) {
      api.interceptor = interceptor;
    },
    refuseNext: (refusal) => submissions.refuseNext(refusal),
    forgetKeys: () => submissions.forgetKeys(),
    async close() {
      clock.stop();
      sender.stop();
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
