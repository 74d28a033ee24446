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
  whenAdapterIsSet(host, () => {
    if (host.httpAdapter) mountFirst(host.httpAdapter, middleware);
  });
}

/** Under `Test.createTestingModule`, the adapter is set after the providers are built. */
function whenAdapterIsSet(host: HttpAdapterHost, mount: () => void): void {
  if (host.httpAdapter) mount();
  else if (host.init$) host.init$.subscribe(mount);
  else {
    // Nest 10 has no `init$`. The setter that is wrapped may be another receiver's.
    const previous =
      Object.getOwnPropertyDescriptor(host, 'httpAdapter') ??
      Object.getOwnPropertyDescriptor(Object.getPrototypeOf(host), 'httpAdapter');
    Object.defineProperty(host, 'httpAdapter', {
      ...previous,
      set(adapter) {
        previous?.set?.call(host, adapter);
        mount();
      },
    });
  }
}

function mountFirst(adapter: AbstractHttpAdapter, middleware: Middleware): void {
  const app = adapter.getInstance();
  if (adapter.getType() === 'express') {
    // `use` would build Express's router now, and so freeze `query parser` and the routing settings
    // before `main.ts` has set them.
    const handle = app.handle.bind(app);
    const first: Middleware = (request, response, done) =>
      middleware(request, response, () => handle(request, response, done));
    app.handle = first;
  } else if (adapter.getType() === 'fastify' && !app.use) {
    // Middleware is not enabled yet, so this hook runs before any that is added later.
    app.addHook(
      'onRequest',
      (request: { raw: IncomingMessage }, reply: { raw: ServerResponse }, next: () => void) =>
        middleware(request.raw, reply.raw, next),
    );
  } else adapter.use(middleware);
}
