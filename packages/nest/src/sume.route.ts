import type { IncomingMessage, ServerResponse } from 'node:http';
import type { AbstractHttpAdapter, HttpAdapterHost } from '@nestjs/core';
import type { Receiver } from '@org/sume-core';
import { matchesPath } from '@org/sume-core/adapter';

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/** Puts the route ahead of Nest's body parser and of whatever `main.ts` adds. An app with no HTTP gets none. */
export function mountWebhookRoute(host: HttpAdapterHost, receiver: Receiver): void {
  const middleware: Middleware = (request, response, next) => {
    if (matchesPath(request.url, receiver.path)) receiver.node(request, response);
    else next();
  };
  forEachAdapter(host, (adapter) => {
    if (adapter.getType() === 'express') mountOnExpress(adapter.getInstance(), middleware);
    else if (adapter.getType() === 'fastify') mountOnFastify(adapter.getInstance(), middleware);
    else adapter.use(middleware);
  });
}

/**
 * A testing module sets the adapter after the providers are built, and again for each app made from it.
 * `host.init$` reports only the first, so the setter is wrapped. Another receiver may have wrapped it already.
 */
function forEachAdapter(host: HttpAdapterHost, mount: (adapter: AbstractHttpAdapter) => void): void {
  if (host.httpAdapter) mount(host.httpAdapter);
  const previous =
    Object.getOwnPropertyDescriptor(host, 'httpAdapter') ??
    Object.getOwnPropertyDescriptor(Object.getPrototypeOf(host), 'httpAdapter');
  Object.defineProperty(host, 'httpAdapter', {
    ...previous,
    set(adapter) {
      previous?.set?.call(host, adapter);
      if (adapter) mount(adapter);
    },
  });
}

/** `use` would build Express's router now, before `main.ts` has set `query parser` and the routing settings. */
function mountOnExpress(app: { handle: Middleware }, middleware: Middleware): void {
  const handle = app.handle.bind(app);
  app.handle = (request, response, done) =>
    middleware(request, response, () => handle(request, response, done));
}

interface Fastify {
  addHook(
    name: 'onRequest',
    hook: (request: { raw: IncomingMessage }, reply: { raw: ServerResponse }, next: () => void) => void,
  ): void;
  use?(...args: unknown[]): unknown;
}

function mountOnFastify(app: Fastify, middleware: Middleware): void {
  app.addHook('onRequest', (request, reply, next) => middleware(request.raw, reply.raw, next));
  // If middleware is already enabled, it runs before that hook, so ours must also be the first middleware.
  // It waits for the app to add some: any middleware makes Fastify write `ip` and `query` to every request,
  // which throws on a host that passes in Express's requests, such as Google's functions-framework.
  const { use } = app;
  if (!use) return;
  app.use = (...args) => {
    app.use = use;
    app.use(middleware);
    return app.use(...args);
  };
}
