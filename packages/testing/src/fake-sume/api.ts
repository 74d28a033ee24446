import type { IncomingMessage, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { fileReply } from './artifact-file.js';
import { errorReply, Refusal } from './refusal.js';
import { ROUTES } from './routes.js';
import type { Submissions } from './submissions.js';
import type { FakeRequest } from './work.js';
import type { Workspace } from './workspace.js';
import type { WriteLimit } from './write-limit.js';

/**
 * Answers in the fake's place, or returns nothing to let it answer. `Response.error()` cuts the connection.
 * `next()` resolves to the fake's own answer. The fake acts on a request once, however often it is called.
 */
export type FakeInterceptor = (
  request: FakeRequest,
  next: () => Promise<Response>,
) => Response | undefined | Promise<Response | undefined>;

interface ApiParts {
  workspace: Workspace;
  submissions: Submissions;
  apiKey: string;
  writeLimit: WriteLimit | undefined;
}

/** The fake's HTTP side: the key, the routes and Sume's reply format. */
export class Api {
  readonly requests: Pick<FakeRequest, 'method' | 'path'>[] = [];
  interceptor: FakeInterceptor | undefined;
  readonly #parts: ApiParts;

  constructor(parts: ApiParts) {
    this.#parts = parts;
  }

  readonly listener = async (incoming: IncomingMessage, response: ServerResponse): Promise<void> => {
    const reply = await this.#intercept(incoming).catch(errorReply);
    const body = await reply.arrayBuffer().catch(() => undefined);
    if (!body || reply.type === 'error') response.destroy();
    else response.writeHead(reply.status, Object.fromEntries(reply.headers)).end(Buffer.from(body));
  };

  async #intercept(incoming: IncomingMessage): Promise<Response> {
    const { method = '', url: path = '' } = incoming;
    const headers = incoming.headers as FakeRequest['headers'];
    const request = { method, path, headers, body: await text(incoming) };
    this.requests.push({ method, path });
    let answer: Promise<Response> | undefined;
    const answerOnce = () => (answer ??= this.#answer(request).catch(errorReply));
    // A copy, so that the interceptor can read the body and still let the fake answer.
    const next = async () => (await answerOnce()).clone();
    return (await this.interceptor?.(request, next)) || answerOnce();
  }

  async #answer(request: FakeRequest): Promise<Response> {
    const { workspace, apiKey, writeLimit } = this.#parts;
    const { method, path, headers } = request;
    const url = new URL(path, workspace.url);
    const file = fileReply(url.pathname);
    if (file) return file;
    if (headers.authorization !== `Bearer ${apiKey}` || 'x-api-key' in headers) {
      throw new Refusal(401, 'unauthorized', 'Send the API key as a bearer token, and in no other header.');
    }
    const route = () => this.#route(request, url).catch(errorReply);
    return method === 'POST' && writeLimit ? writeLimit.apply(route) : route();
  }

  async #route(request: FakeRequest, { pathname, searchParams: query }: URL): Promise<Response> {
    const { workspace, submissions } = this.#parts;
    const route = ROUTES.find(({ method, path }) => method === request.method && path.test(pathname));
    if (!route) throw new Refusal(404, 'not_found', 'The fake Sume has no such route.');
    const part = route.path.exec(pathname)?.[1] ?? '';
    const data = await route.answer({ workspace, submissions, request, part, query });
    return Response.json({ data }, { status: request.method === 'POST' ? 202 : 200 });
  }
}
