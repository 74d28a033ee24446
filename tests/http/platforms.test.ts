import { once } from 'node:events';
import { connect, createServer } from 'node:http2';
import { text } from 'node:stream/consumers';
import { http } from '@google-cloud/functions-framework';
import { getTestServer } from '@google-cloud/functions-framework/testing';
import { sumeWebhooks as forExpress } from '@org/sume-express';
import sume from '@org/sume-fastify';
import { sumeWebhooks as forKoa } from '@org/sume-koa';
import { jobCompleted } from '@org/sume-testing';
import express from 'express';
import Fastify from 'fastify';
import Koa from 'koa';
import serverless from 'serverless-http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { recording, testReceiver } from './support/app.js';
import { PATH, receiptOf, STORED, send, signed } from './support/client.js';
import { bootNest, moduleOf, NESTS, PLATFORMS, QUIET } from './support/nest.js';

async function serve(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

async function fastifyApp(options) {
  const app = Fastify(options);
  onTestFinished(() => app.close());
  await app.register(sume, recording().options);
  return app;
}

/** Initialises a Nest app that does not listen, and gives the Express or Fastify app inside it. */
async function nestInstance({ nest, adapter }) {
  @nest.Controller()
  class Hello {
    @nest.Get('hello')
    hello() {
      return 'hello';
    }
  }
  const imports = [nest.SumeModule.forRoot(recording().options)];
  const app = await nest.NestFactory.create(
    moduleOf(nest, { imports, controllers: [Hello] }),
    adapter(),
    QUIET,
  );
  onTestFinished(() => app.close());
  await app.init();
  const instance = app.getHttpAdapter().getInstance();
  await instance.ready?.();
  return instance;
}

describe("behind Google's functions-framework, deliveries are stored and other routes answer", () => {
  test.each(PLATFORMS)('$name', async (platform) => {
    const instance = await nestInstance(platform);
    http('app', instance.routing ?? instance);
    const origin = await serve(getTestServer('app'));
    expect(await send(`${origin}/hello`, { method: 'GET' })).toMatchObject({ status: 200, body: 'hello' });
    expect(await send(origin + PATH)).toMatchObject(STORED);
  });
});

describe('on Lambda, a base64 body is verified as the bytes that were sent', () => {
  const { headers, body } = signed(jobCompleted({ id: 'job_é_🎬' }));
  const encoded = { headers, body: Buffer.from(body).toString('base64'), isBase64Encoded: true };
  const events = {
    'a REST API': { httpMethod: 'POST', path: PATH },
    'a function URL': { version: '2.0', rawPath: PATH, requestContext: { http: { method: 'POST' } } },
  };

  describe.each(Object.keys(events))('from %s', (source) => {
    test.each([
      ['Express', () => express().use(forExpress(testReceiver().receiver))],
      ['Koa', () => new Koa().use(forKoa(testReceiver().receiver))],
      ['Fastify', fastifyApp],
      ...PLATFORMS.map((platform) => [platform.name, () => nestInstance(platform)]),
    ])('%s', async (_name, create) => {
      const reply = await serverless(await create())({ ...events[source], ...encoded }, {});
      expect(reply).toMatchObject({ statusCode: 200, body: '{"result":"stored"}' });
    });
  });
});

describe('over HTTP/2, a 1 MB receipt is stored and a forgery is refused', () => {
  const onNest = async (nest) => {
    const platform = { nest, adapter: () => new nest.FastifyAdapter({ http2: true }) };
    return (await bootNest(platform, { imports: [nest.SumeModule.forRoot(recording().options)] })).origin;
  };

  test.each([
    ['receiver.node', () => serve(createServer(testReceiver().receiver.node))],
    ['Koa', () => serve(createServer(new Koa().use(forKoa(testReceiver().receiver)).callback()))],
    ['Fastify', async () => (await fastifyApp({ http2: true })).listen({ host: '127.0.0.1', port: 0 })],
    ...NESTS.map(({ version, nest }) => [`Nest ${version} on Fastify`, () => onNest(nest)]),
  ])('%s', async (_name, start) => {
    const session = connect(await start());
    onTestFinished(() => session.destroy());
    const post = ({ headers, body }) =>
      text(session.request({ ...headers, ':method': 'POST', ':path': PATH }).end(body));
    expect(await post(signed(receiptOf(1_000_000)))).toBe('{"result":"stored"}');
    expect(await post(signed({}, { secret: 'another' }))).toBe('{"error":"signature_mismatch"}');
  });
});
