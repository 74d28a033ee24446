import { sumeWebhooks } from '@org/sume-express';
import cookieParser from 'cookie-parser';
import { doubleCsrf } from 'csrf-csrf';
import express5 from 'express';
import express4 from 'express4';
import serverless from 'serverless-http';
import { describe, expect, test } from 'vitest';
import { listen, testReceiver } from './support/app.js';
import { PATH, postJson, receiptOf, refused, STORED, send, signed } from './support/client.js';

describe.each([
  ['Express 4', express4],
  ['Express 5', express5],
])('%s', (_name, express) => {
  const serve = (...middleware) => listen(express().use(middleware));
  const keepRawBody = (request, _response, bytes) => {
    request.rawBody = bytes;
  };

  test('answers a 500 that names the fix when express.json() came first', async () => {
    const { receiver, logs } = testReceiver();
    const origin = await serve(express.json(), sumeWebhooks(receiver));
    expect(await send(origin + PATH)).toMatchObject(refused(500, 'body_consumed'));
    expect(logs.filter(({ level }) => level !== 'info')).toMatchObject([
      { level: 'error', message: expect.stringContaining('before any body parser') },
    ]);
  });

  test.each([
    ['left req.rawBody, as cloud functions do', () => express.json({ verify: keepRawBody })],
    ['left a Buffer in req.body', () => express.raw({ type: '*/*' })],
    ['left text in req.body', () => express.text({ type: '*/*' })],
    ['did not read this content type', () => express.urlencoded({ extended: false })],
  ])('verifies when a parser came first and %s', async (_what, parser) => {
    const origin = await serve(parser(), sumeWebhooks(testReceiver().receiver));
    expect(await send(origin + PATH)).toMatchObject(STORED);
  });

  test('verifies under serverless-http', async () => {
    const handler = serverless(express().use(sumeWebhooks(testReceiver().receiver)));
    const { headers, body } = signed();
    const reply = await handler({ httpMethod: 'POST', path: PATH, headers, body }, {});
    expect(reply).toMatchObject({ statusCode: 200, body: '{"result":"stored"}' });
  });

  test('mounted first, is not limited by express.json(), which still parses other requests', async () => {
    const echo = (request, response) => response.json({ got: request.body });
    const origin = await serve(sumeWebhooks(testReceiver().receiver), express.json(), echo);
    expect(await send(origin + PATH, signed(receiptOf(1_000_000)))).toMatchObject(STORED);
    expect((await postJson(`${origin}/echo`, { a: 1 })).body).toEqual({ got: { a: 1 } });
  });

  test('mounted first, answers ahead of CSRF protection, which still guards other routes', async () => {
    const csrf = doubleCsrf({ getSecret: () => 'csrf secret', getSessionIdentifier: () => 'session' });
    const origin = await serve(
      sumeWebhooks(testReceiver().receiver),
      cookieParser(),
      csrf.doubleCsrfProtection,
    );
    expect(await send(origin + PATH)).toMatchObject(STORED);
    expect((await send(`${origin}/orders`)).status).toBe(403);
  });

  test('works under a router, at its own mount path, and as a route', async () => {
    const { receiver } = testReceiver();
    const app = express()
      .use('/api', express.Router().use(sumeWebhooks(receiver)))
      .use(PATH, sumeWebhooks(receiver))
      .post('/hook', sumeWebhooks(receiver, { path: '/hook' }));
    const origin = await listen(app);
    for (const path of [`/api${PATH}`, PATH, '/hook'])
      expect(await send(origin + path)).toMatchObject(STORED);
  });

  test("still stores the event when the app's own timeout answered first", async () => {
    const { receiver, events } = testReceiver();
    const timeOut = (_request, response, next) => {
      next();
      response.sendStatus(504);
    };
    const origin = await serve(express.raw({ type: '*/*' }), timeOut, sumeWebhooks(receiver));
    expect((await send(origin + PATH)).status).toBe(504);
    await expect.poll(() => events).toHaveLength(1);
  });
});

test('names the fix when given options in place of a receiver', () => {
  expect(() => sumeWebhooks(testReceiver().options)).toThrow('createReceiver');
});
