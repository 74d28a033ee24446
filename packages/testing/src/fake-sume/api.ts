import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { PNG } from './artifact-file.js';
import { ROUTES } from './routes.js';
import { type FakeSubmission, invalidRequest, Refusal } from './work.js';
import type { Workspace } from './workspace.js';

/** A call to the fake's API. */
export interface FakeRequest {
  method: string;
  /** With its query. */
  path: string;
}

/** Answers in the fake's place, or returns nothing to let it answer. */
export type FakeInterceptor = (request: FakeRequest) => Response | undefined | Promise<Response | undefined>;

async function readSubmission(request: IncomingMessage): Promise<FakeSubmission> {
  const body = await json(request).catch(() => undefined);
  if (typeof body === 'object' && body !== null && !Array.isArray(body)) return body as FakeSubmission;
  throw invalidRequest('The body must be a JSON object.');
}

function errorReply(thrown: Error): Response {
  const { status, code, message } =
    thrown instanceof Refusal ? thrown : new Refusal(500, 'internal_error', thrown.message);
  const error = {
    code,
    message,
    request_id: `req_${randomUUID()}`,
    retryable: status >= 500,
    retry_after_seconds: null,
  };
  return Response.json({ error }, { status });
}

/** The fake's HTTP side: the key, the routes and Sume's reply format. */
export class Api {
  readonly requests: FakeRequest[] = [];
  interceptor: FakeInterceptor | undefined;
  readonly #workspace: Workspace;
  readonly #apiKey: string;

  constructor(workspace: Workspace, apiKey: string) {
    this.#workspace = workspace;
    this.#apiKey = apiKey;
  }

  readonly listener = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const reply = await this.#answer(request).catch(errorReply);
    response
      .writeHead(reply.status, Object.fromEntries(reply.headers))
      .end(Buffer.from(await reply.arrayBuffer()));
  };

  async #answer(request: IncomingMessage): Promise<Response> {
    const { method = '', url: path = '', headers } = request;
    this.requests.push({ method, path });
    const intercepted = await this.interceptor?.({ method, path });
    if (intercepted) return intercepted;
    const { pathname, searchParams: query } = new URL(path, this.#workspace.url);
    if (pathname.startsWith('/fake/files/'))
      return new Response(PNG, { headers: { 'content-type': 'image/png' } });
    if (headers.authorization !== `Bearer ${this.#apiKey}` || 'x-api-key' in headers) {
      throw new Refusal(401, 'unauthorized', 'Send the API key as a bearer token, and in no other header.');
    }
    const route = ROUTES.find((candidate) => candidate.method === method && candidate.path.test(pathname));
    if (!route) throw new Refusal(404, 'not_found', 'The fake Sume has no such route.');
    const part = route.path.exec(pathname)?.[1] ?? '';
    const data = await route.answer({
      workspace: this.#workspace,
      part,
      query,
      submission: () => readSubmission(request),
    });
    return Response.json({ data }, { status: method === 'POST' ? 202 : 200 });
  }
}
