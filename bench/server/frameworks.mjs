import { once } from 'node:events';
import { createServer } from 'node:http';
import { SECRET } from '../harness/secret.mjs';
import { receiveByHand } from './by-hand.mjs';

const PATH = '/webhooks/sume';
const LIMIT = 4 * 1024 * 1024;
const HOST = '127.0.0.1';

const byHand = (request, bytes, enqueue) => receiveByHand(SECRET, request.headers, bytes, enqueue);
const load = async (name) => (await import(name)).default;

async function listen(server) {
  await once(server.listen(0, HOST), 'listening');
  return server.address().port;
}

async function started(options) {
  const receiver = (await import('@org/sume-core')).createReceiver(options);
  await receiver.start();
  return receiver;
}

async function nest({ options, enqueue }, adapter) {
  const { Controller, HttpCode, Module, Post, Req } = await import('@nestjs/common');
  const { NestFactory } = await import('@nestjs/core');
  class Webhooks {
    async receive(request) {
      return (await byHand(request, request.rawBody, enqueue))[1];
    }
  }
  const method = [
    Webhooks.prototype,
    'receive',
    Object.getOwnPropertyDescriptor(Webhooks.prototype, 'receive'),
  ];
  for (const decorate of [Post(PATH), HttpCode(200)]) decorate(...method);
  Req()(Webhooks.prototype, 'receive', 0);
  Controller()(Webhooks);
  class App {}
  Module(
    options
      ? { imports: [(await import('@org/sume-nest')).SumeModule.forRoot(options)] }
      : { controllers: [Webhooks] },
  )(App);
  const app = await NestFactory.create(App, adapter, { rawBody: !options, logger: ['error'] });
  return (await app.listen(0, HOST)).address().port;
}

/** Each serves our adapter if given `options`, else a route written by hand. It returns the port. */
export const frameworks = {
  async fastify({ options, enqueue }) {
    const app = (await load('fastify'))({ bodyLimit: LIMIT });
    app.get('/ping', async () => 'pong');
    if (options) app.register(await load('@org/sume-fastify'), options);
    else {
      app.addContentTypeParser('application/json', { parseAs: 'buffer' }, (_request, bytes, done) =>
        done(null, bytes),
      );
      app.post(PATH, async (request, reply) => {
        const [status, body] = await byHand(request, request.body, enqueue);
        reply.code(status);
        return body;
      });
    }
    await app.listen({ host: HOST, port: 0 });
    return app.server.address().port;
  },

  async koa({ options, enqueue }) {
    const app = new (await load('koa'))();
    const rawBody = await load('raw-body');
    const route = async (ctx) => {
      [ctx.status, ctx.body] = await byHand(ctx.req, await rawBody(ctx.req, { limit: LIMIT }), enqueue);
    };
    app.use(options ? (await import('@org/sume-koa')).sumeWebhooks(await started(options)) : route);
    return listen(createServer(app.callback()));
  },

  async express({ options, enqueue }) {
    const express = await load('express');
    const app = express();
    if (options) app.use((await import('@org/sume-express')).sumeWebhooks(await started(options)));
    else {
      app.post(PATH, express.raw({ type: '*/*', limit: LIMIT }), async (request, response) => {
        const [status, body] = await byHand(request, request.body, enqueue);
        response.status(status).json(body);
      });
    }
    return listen(createServer(app));
  },

  'nest on express': async (contender) =>
    nest(contender, new (await import('@nestjs/platform-express')).ExpressAdapter()),
  'nest on fastify': async (contender) =>
    nest(contender, new (await import('@nestjs/platform-fastify')).FastifyAdapter()),

  async 'node:http'({ options, enqueue }) {
    const rawBody = await load('raw-body');
    const route = async (request, response) => {
      const [status, body] = await byHand(request, await rawBody(request, { limit: LIMIT }), enqueue);
      response.statusCode = status;
      response.setHeader('content-type', 'application/json').end(JSON.stringify(body));
    };
    return listen(createServer(options ? (await started(options)).node : route));
  },

  async 'fetch in hono'({ options, enqueue }) {
    const receiver = options && (await started(options));
    const app = new (await import('hono')).Hono().post(PATH, async (c) => {
      if (receiver) return receiver.fetch(c.req.raw);
      const [status, body] = await receiveByHand(
        SECRET,
        c.req.header(),
        Buffer.from(await c.req.arrayBuffer()),
        enqueue,
      );
      return c.json(body, status);
    });
    return listen((await import('@hono/node-server')).createAdaptorServer(app));
  },
};
