import type { IncomingMessage, ServerResponse } from 'node:http';
import { matchesPath, normalizePath } from '@org/sume-core/adapter';
import { checkOptions, type DashboardOptions } from './options.js';
import { createResponder } from './respond.js';

// Only what is used of each framework, so that none is a dependency.
interface KoaContext {
  req: IncomingMessage;
  path: string;
  status: number;
  body: unknown;
  set(headers: Record<string, string>): void;
}

interface FastifyReply {
  code(status: number): unknown;
  headers(headers: Record<string, string>): unknown;
  send(body: Buffer): unknown;
}

interface FastifyInstance {
  all(path: string, handler: (request: { raw: IncomingMessage }, reply: FastifyReply) => unknown): unknown;
}

export interface Dashboard {
  /** For `node:http`, and for `app.use(prefix, dashboard.node)` in Express and Nest. It answers at any path. */
  readonly node: (request: IncomingMessage, response: ServerResponse) => Promise<void>;
  /** `app.use(dashboard.koa(prefix))`. */
  readonly koa: (prefix: string) => (ctx: KoaContext, next: () => Promise<unknown>) => Promise<unknown>;
  /** `fastify.register(dashboard.fastify, { prefix })`. */
  readonly fastify: (instance: FastifyInstance) => Promise<void>;
}

/** The inbox as a web page. It throws without an `authorize` function. */
export function createDashboard(options: DashboardOptions): Dashboard {
  checkOptions(options);
  const respond = createResponder(options);
  return {
    async node(request, response) {
      const { status, headers, body } = await respond(request);
      // `authorize` may have redirected to a sign-in page, or the app's own timeout may have answered.
      if (!response.headersSent) response.writeHead(status, headers).end(body);
    },

    koa(prefix) {
      const path = normalizePath(prefix ?? null);
      return async (ctx, next) => {
        if (!matchesPath(ctx.path, path)) return next();
        const { status, headers, body } = await respond(ctx.req, ctx);
        ctx.status = status;
        ctx.set(headers);
        ctx.body = body;
      };
    },

    async fastify(instance) {
      instance.all('/', async (request, reply) => {
        const { status, headers, body } = await respond(request.raw, request);
        reply.code(status);
        reply.headers(headers);
        return reply.send(body);
      });
    },
  };
}
