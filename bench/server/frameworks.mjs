import { once } from 'node:events';
import { createServer } from 'node:http';
import { SECRET } from '../harness/secret.mjs';
import { receiveByHand } from './by-hand.mjs';

const PATH = '/webhooks/sume';
const HOST = '127.0.0.1';

const load = async (name) => (await import(name)).default;
const listen = (server, port) => once(server.listen(port, HOST), 'listening');

async function started(options) {
  const receiver = (await import('@org/sume-core')).createReceiver(options);
  await receiver.start();
  return receiver;
}

async function nest({ options }, port, adapter) {
  const { Module } = await import('@nestjs/common');
  const { NestFactory } = await import('@nestjs/core');
  class App {}
  Module({ imports: [(await import('@org/sume-nest')).SumeModule.forRoot(options)] })(App);
  await (await NestFactory.create(App, adapter, { logger: ['error'] })).listen(port, HOST);
}

/** Each serves our adapter with a contender's `options`. Fastify also serves the peers. */
export const frameworks = {
  async fastify({ options, mounted, enqueue }, port) {
    const app = (await load('fastify'))();
    app.get('/ping', async () => 'pong');
    if (options) {
      await app.register(await load('@org/sume-fastify'), options);
      await mounted(app);
    } else {
      app.addContentTypeParser('application/json', { parseAs: 'buffer' }, (_request, bytes, done) =>
        done(null, bytes),
      );
      app.post(PATH, async ({ headers, body: bytes, query }, reply) => {
        const [status, body] = await receiveByHand(SECRET, headers, bytes, (event) =>
          enqueue(event, query.order),
        );
        reply.code(status);
        return body;
      });
    }
    await app.listen({ host: HOST, port });
  },

  async koa({ options }, port) {
    const app = new (await load('koa'))();
    app.use((await import('@org/sume-koa')).sumeWebhooks(await started(options)));
    await listen(createServer(app.callback()), port);
  },

  async express({ options }, port) {
    const app = (await load('express'))();
    app.use((await import('@org/sume-express')).sumeWebhooks(await started(options)));
    await listen(createServer(app), port);
  },

  'nest/express': async (contender, port) =>
    nest(contender, port, new (await import('@nestjs/platform-express')).ExpressAdapter()),
  'nest/fastify': async (contender, port) =>
    nest(contender, port, new (await import('@nestjs/platform-fastify')).FastifyAdapter()),

  'node:http': async ({ options }, port) => listen(createServer((await started(options)).node), port),

  async hono({ options }, port) {
    const receiver = await started(options);
    const app = new (await import('hono')).Hono().post(PATH, (c) => receiver.fetch(c.req.raw));
    await listen((await import('@hono/node-server')).createAdaptorServer(app), port);
  },
};
