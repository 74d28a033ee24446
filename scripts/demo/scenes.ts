import { randomUUID } from 'node:crypto';
import { planOutage } from '@org/sume-core';
import { type FakeSume, jobCompleted, signedRequest } from '@org/sume-testing';
import { type ExampleApp, jobOf, until } from './example-app.js';

/** Reports what was seen. The demo fails unless it is what was wanted. */
export type Observe = (what: string, seen: string, wanted: string) => void;
export type Scene = (app: ExampleApp, sume: FakeSume, observe: Observe) => Promise<void>;

const OUTAGE_SECONDS = 20 * 60;

const isDownload = ({ path }: { path: string }) => path.startsWith('/fake/files/');
const lastAttempt = (sume: FakeSume, id: string) => sume.attempts.findLast((attempt) => attempt.id === id);

const recordedRun = (app: ExampleApp, id: string) =>
  until('the run to be recorded', async () => (await app.runs()).find((run) => run.id === id));

async function answerTo(app: ExampleApp, request: RequestInit): Promise<string> {
  const response = await fetch(app.webhookUrl, request);
  const { result, error } = (await response.json()) as { result?: string; error?: string };
  return `${response.status} ${result ?? error}`;
}

export const deliveries: Scene = async (app, sume, observe) => {
  const { secret } = sume;
  await app.start(sume);
  const job = await app.submit('a red kite over a beach');
  const jobId = await jobOf(sume, job);
  await sume.finish(jobId);
  const { status, source, files } = await app.result(job);
  const served = (await fetch(app.url + files[0])).headers.get('content-type');
  observe(
    'job event',
    `${lastAttempt(sume, jobId)?.statusCode}, ${status} by ${source}, serves its ${served}`,
    '200, completed by webhook, serves its image/png',
  );

  const runId = sume.submitRun({ webhook_url: app.webhookUrl }).data.request_id;
  await sume.finish(runId);
  const run = await recordedRun(app, runId);
  observe(
    'run event',
    `${lastAttempt(sume, runId)?.statusCode}, recorded as ${run.status}`,
    '200, recorded as completed',
  );

  const duplicate = await answerTo(
    app,
    signedRequest(jobCompleted({ id: jobId, artifacts: [] }), { secret }),
  );
  const forgery = await answerTo(
    app,
    signedRequest(jobCompleted({ artifacts: [] }), { secret: randomUUID() }),
  );
  const timestamp = Math.floor(Date.now() / 1000) - 600;
  const stale = await answerTo(app, signedRequest(jobCompleted({ artifacts: [] }), { secret, timestamp }));
  // Had the duplicate been handled, its empty list would have replaced the file.
  const kept = (await app.generation(job.id)).files.length;
  observe('duplicate', `${duplicate}, ${kept} file kept`, '200 duplicate, 1 file kept');
  observe('forgery', forgery, '401 signature_mismatch');
  observe('10 minutes stale', stale, '401 timestamp_outside_window');
  observe('SIGTERM', (await app.stop()) ? 'exited cleanly' : 'exited with an error', 'exited cleanly');
};

export const crash: Scene = async (app, sume, observe) => {
  const settings = { LEASE_MS: '2000' };
  await app.start(sume, settings);
  const job = await app.submit('a paper boat');
  const jobId = await jobOf(sume, job);
  // The download never answers, which holds the handler in mid-work.
  sume.intercept((request) => (isDownload(request) ? new Promise(() => {}) : undefined));
  await sume.finish(jobId);
  await until('the handler to start its download', () => sume.requests.some(isDownload));
  const before = `acknowledged with ${lastAttempt(sume, jobId)?.statusCode}, still ${(await app.generation(job.id)).status}`;
  await app.stop('SIGKILL');
  observe('at SIGKILL', before, 'acknowledged with 200, still submitted');

  sume.intercept();
  await app.start(sume, settings);
  const { status, source } = await app.result(job);
  observe(
    'after restart',
    `${status} from the stored ${source}; Sume sent it ${sume.attempts.length} time`,
    'completed from the stored webhook; Sume sent it 1 time',
  );
};

export const lostReply: Scene = async (app, sume, observe) => {
  const settings = { LEASE_MS: '2000' };
  const sends = () => sume.requests.filter(({ method }) => method === 'POST').length;
  await app.start(sume, settings);
  // Sume accepts the job, and its reply never leaves.
  sume.intercept(({ method }, next) =>
    method === 'POST' ? next().then(() => new Promise<never>(() => {})) : undefined,
  );
  const job = await app.submit('a lighthouse');
  const jobId = await jobOf(sume, job);
  await app.stop('SIGKILL');
  observe('at SIGKILL', `${sends()} send, unanswered; ${sume.billed()} bill`, '1 send, unanswered; 1 bill');

  sume.intercept();
  await app.start(sume, settings);
  await until('the submission to be sent again', () => sends() > 1);
  const retried = await app.submit('a lighthouse');
  observe("client's retry", retried.id === job.id ? 'same generation' : 'a new one', 'same generation');
  await sume.finish(jobId);
  const { status } = await app.result(job);
  observe(
    'after restart',
    `${status}; ${sends()} sends; ${sume.billed()} bill`,
    'completed; 2 sends; 1 bill',
  );
};

export const outage: Scene = async (app, sume, observe) => {
  const settings = { FIRST_POLL_MS: '1000' };
  const outcomes = ['completed', 'failed', 'canceled'] as const;
  await app.start(sume, settings);
  const jobs = await Promise.all(
    outcomes.map(async (outcome) => {
      const generation = await app.submit(outcome);
      return { ...generation, outcome, jobId: await jobOf(sume, generation) };
    }),
  );
  const runId = sume.submitRun({ webhook_url: app.webhookUrl }).data.request_id;
  await app.stop();

  await Promise.all([sume.finish(runId), ...jobs.map((job) => sume.finish(job.jobId, job.outcome))]);
  await sume.advance(OUTAGE_SECONDS * 1000);
  const tries = jobs.map((job) => lastAttempt(sume, job.jobId)?.attempt).join(', ');
  const delivered = sume.attempts.filter((attempt) => attempt.delivered).length;
  observe(
    'while down',
    `${jobs.length} jobs ended; ${tries} attempts; ${delivered} delivered`,
    '3 jobs ended; 10, 10, 10 attempts; 0 delivered',
  );

  await app.start(sume, settings);
  const results = await Promise.all(jobs.map((job) => app.result(job)));
  observe(
    'jobs, once back',
    results.map(({ status, source }) => `${status} by ${source}`).join(', '),
    'completed by poll, failed by poll, canceled by poll',
  );

  await sume.advance(3_600_000);
  const run = await recordedRun(app, runId);
  observe(
    'run, once back',
    `${run.status} by Sume's attempt ${lastAttempt(sume, runId)?.attempt}`,
    `completed by Sume's attempt ${planOutage(OUTAGE_SECONDS).run.landsOnAttempt}`,
  );
};
