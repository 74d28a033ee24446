import { bodyParser } from '@koa/bodyparser';
import Router from '@koa/router';
import { sumeWebhooks } from '@org/sume-koa';
import { jobCompleted, jobFailed } from '@org/sume-testing';
import Koa3 from 'koa';
import { koaBody } from 'koa-body';
import oldBodyParser from 'koa-bodyparser';
import mount from 'koa-mount';
import Koa2 from 'koa2';
import { describe, expect, test } from 'vitest';
import { listen, testReceiver } from './support/app.js';
import { PATH, postJson, receiptOf, refused, STORED, send, signed } from './support/client.js';

const echo = (ctx) => {
  ctx.body = { got: ctx.request.body };
};

describe.each([
  ['Koa 2', Koa2],
  ['Koa 3', Koa3],
])('%s', (_name, Koa) => {
  const appOf = (...middleware) => middleware.reduce((app, each) => app.use(each), new Koa());
  const serve = (...middleware) => listen(appOf(...middleware).callback());

  describe.each([
    ['@koa/bodyparser', () => bodyParser()],
    ['koa-bodyparser', () => oldBodyParser()],
    ['koa-body with includeUnparsed', () => koaBody({ includeUnparsed: true })],
  ])('%s', (_parser, parser) => {
    test('coming first, it leaves text that verifies, and a forgery is still a 401', async () => {
      const url = (await serve(parser(), sumeWebhooks(testReceiver().receiver))) + PATH;
      const body = JSON.stringify(jobFailed({ error: { message: '🎬' } }), null, 2);
      expect(await send(url, signed(body))).toMatchObject(STORED);
      expect(await send(url, signed(body, { secret: 'other' }))).toMatchObject(
        refused(401, 'signature_mismatch'),
      );
    });

    test('coming first, it alters some bytes, and that is a 500 rather than a 401', async () => {
      const url = (await serve(parser(), sumeWebhooks(testReceiver().receiver))) + PATH;
      const marked = `\uFEFF${JSON.stringify(jobCompleted())}`;
      const latin1 = Buffer.from(JSON.stringify(jobFailed({ error: { message: 'é' } })), 'latin1');
      for (const body of [marked, latin1]) {
        expect(await send(url, signed(body))).toMatchObject(refused(500, 'body_consumed'));
      }
    });

    test('coming second, it does not limit a receipt and still parses other requests', async () => {
      const origin = await serve(sumeWebhooks(testReceiver().receiver), parser(), echo);
      expect(await send(origin + PATH, signed(receiptOf(2_000_000)))).toMatchObject(STORED);
      expect((await postJson(`${origin}/echo`, { a: 1 })).body).toEqual({ got: { a: 1 } });
    });
  });

  test('answers a 500 that names the fix when koa-body came first and kept nothing', async () => {
    const { receiver, logs } = testReceiver();
    const origin = await serve(koaBody(), sumeWebhooks(receiver));
    expect(await send(origin + PATH)).toMatchObject(refused(500, 'body_consumed'));
    expect(logs.filter(({ level }) => level !== 'info')).toMatchObject([
      { level: 'error', message: expect.stringContaining('before any body parser') },
    ]);
  });

  test('works under koa-mount, with a relative or a full path', async () => {
    const { receiver } = testReceiver();
    const inner = appOf(sumeWebhooks(receiver), sumeWebhooks(receiver, { path: '/api/full' }));
    const origin = await serve(mount('/api', inner), bodyParser(), echo);
    expect(await send(`${origin}/api${PATH}`)).toMatchObject(STORED);
    expect(await send(`${origin}/api/full`)).toMatchObject(STORED);
    expect((await postJson(`${origin}/api/echo`, { a: 1 })).body).toEqual({ got: { a: 1 } });
  });

  test('works as a route of a prefixed router', async () => {
    const router = new Router({ prefix: '/api' });
    router.all('/hook', sumeWebhooks(testReceiver().receiver, { path: '/api/hook' }));
    const origin = await serve(router.routes());
    expect(await send(`${origin}/api/hook`)).toMatchObject(STORED);
  });

  test('lets earlier middleware see the answer and add to it', async () => {
    const stamp = async (ctx, next) => {
      await next();
      ctx.set('x-status', `${ctx.status}`);
    };
    const origin = await serve(stamp, sumeWebhooks(testReceiver().receiver));
    expect(await send(origin + PATH)).toMatchObject({ ...STORED, headers: { 'x-status': '200' } });
  });

  test('starts a receiver that was never started on the first delivery', async () => {
    const { receiver, events } = testReceiver();
    await send((await serve(sumeWebhooks(receiver))) + PATH);
    await expect.poll(() => events).toHaveLength(1);
  });
});

test('names a bad argument', () => {
  const { receiver, options } = testReceiver();
  expect(() => sumeWebhooks(options)).toThrow('createReceiver');
  expect(() => sumeWebhooks(receiver, { path: 'hook' })).toThrow('`path`');
  expect(() => sumeWebhooks(receiver, { url: '/hook' })).toThrow('"url"');
});
