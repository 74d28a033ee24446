import { invalidRequest, Refusal } from './refusal.js';
import { parseSubmission, type Submissions } from './submissions.js';
import { jobView, receiptView, statusView, submittedView } from './views.js';
import type { FakeRequest, JobKind, Work } from './work.js';
import type { Workspace } from './workspace.js';

interface Call {
  workspace: Workspace;
  submissions: Submissions;
  request: FakeRequest;
  /** What the path's one group matched. */
  part: string;
  query: URLSearchParams;
}

interface Route {
  method: 'GET' | 'POST';
  path: RegExp;
  /** Returns the reply's `data`. */
  answer: (call: Call) => unknown;
}

function listJobs({ workspace, query }: Call) {
  const { limit = '20', status, type, starting_after: after, ...unknown } = Object.fromEntries(query);
  if (Object.keys(unknown).length > 0) throw invalidRequest('The query has an unknown parameter.');
  if (!/^([1-9]\d?|100)$/.test(limit)) throw invalidRequest('`limit` must be from 1 to 100.');
  const page: Work[] = [];
  for (const job of workspace.newestJobs(after)) {
    if (job.status !== (status ?? job.status) || job.type !== (type ?? job.type)) continue;
    if (page.length === Number(limit)) return { jobs: page.map(jobView), next_cursor: page.at(-1)?.id };
    page.push(job);
  }
  return { jobs: page.map(jobView) };
}

function jobResult(work: Work) {
  const { id, status } = work;
  if (status !== 'completed') {
    throw new Refusal(
      409,
      status === 'queued' ? 'job_not_completed' : `job_${status}`,
      'The job has no result.',
    );
  }
  const job = jobView(work);
  return { request_id: id, job_id: id, status: 'COMPLETED', result: job.result, job };
}

async function redeliver(workspace: Workspace, work: Work) {
  if (work.family === 'run' && work.type !== 'format')
    throw new Refusal(404, 'not_found', 'No Format run has this id.');
  await workspace.redeliver(work);
  // Invented: Sume's reply is unknown.
  return { request_id: work.id };
}

const submitJob: Route['answer'] = ({ submissions, part, request }) =>
  submissions.submit(part as JobKind, request);

/** Whether Sume's runs take an idempotency key is unknown. Here they ignore it. */
const submitRun: Route['answer'] = ({ workspace, part, request }) =>
  submittedView(workspace.submit('run', part, parseSubmission(request.body)), workspace.url);

const status =
  (family: Work['family']): Route['answer'] =>
  ({ workspace, part }) =>
    statusView(workspace.find(part, family), workspace.url);

const get = (path: RegExp, answer: Route['answer']): Route => ({ method: 'GET', path, answer });
const post = (path: RegExp, answer: Route['answer']): Route => ({ method: 'POST', path, answer });

/** Whatever is under `/v1` is a route of Sume's. Whatever is under `/fake` is invented. */
export const ROUTES: Route[] = [
  post(/^\/v1\/(image|video)-router\/generate$/, submitJob),
  get(/^\/v1\/jobs$/, listJobs),
  get(/^\/v1\/jobs\/([^/]+)$/, ({ workspace, part }) => ({ job: jobView(workspace.find(part, 'job')) })),
  get(/^\/v1\/jobs\/([^/]+)\/status$/, status('job')),
  get(/^\/v1\/jobs\/([^/]+)\/result$/, ({ workspace, part }) => jobResult(workspace.find(part, 'job'))),
  post(/^\/v1\/jobs\/([^/]+)\/webhook\/redeliver$/, ({ workspace, part }) =>
    redeliver(workspace, workspace.find(part, 'job')),
  ),
  post(/^\/v1\/format-runs\/([^/]+)\/webhook\/redeliver$/, ({ workspace, part }) =>
    redeliver(workspace, workspace.find(part, 'run')),
  ),
  post(/^\/fake\/(format|action|agent)-runs$/, submitRun),
  get(/^\/fake\/runs\/([^/]+)\/status$/, status('run')),
  get(/^\/fake\/runs\/([^/]+)\/result$/, ({ workspace, part }) => receiptView(workspace.find(part, 'run'))),
];
