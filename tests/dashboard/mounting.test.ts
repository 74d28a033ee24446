import 'reflect-metadata';
import { bodyParser } from '@koa/bodyparser';
import { Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { ExpressAdapter } from '@nestjs/platform-express';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import express from 'express';
import Fastify from 'fastify';
import Koa from 'koa';
import { describe, expect, it, onTestFinished } from 'vitest';
import { ACTION, serve, startApp, urlOf } from '../../packages/dashboard/test/app.ts';
import { button, inBrowser, open } from '../../packages/dashboard/test/browser.ts';

const PREFIX = '/admin/v2/hooks';

const nestOn = (Adapter) => async (dashboard, parses) => {
  class AppModule {}
  Module({})(AppModule);
  const options = { logger: false, bodyParser: parses, forceCloseConnections: true };
  const app = await NestFactory.create(AppModule, new Adapter(), options);
  onTestFinished(() => app.close());
  app.setGlobalPrefix('api');
  if (parses) app.use(express.json());
  app.use(PREFIX, dashboard.node);
  await app.listen(0, '127.0.0.1');
  return urlOf(app.getHttpServer());
};

const FRAMEWORKS = {
  Express(dashboard, parses) {
    const app = express();
    if (parses) app.use(express.json(), express.urlencoded());
    return serve(app.use(PREFIX, dashboard.node));
  },
  Koa(dashboard, parses) {
    const app = new Koa();
    if (parses) app.use(bodyParser());
    return serve(app.use(dashboard.koa(PREFIX)).callback());
  },
  Fastify(dashboard, parses) {
    const app = Fastify({ forceCloseConnections: true });
    onTestFinished(() => app.close());
    if (!parses) app.removeAllContentTypeParsers();
    return app.register(dashboard.fastify, { prefix: PREFIX }).listen({ host: '127.0.0.1', port: 0 });
  },
  'Nest on Express': nestOn(ExpressAdapter),
  'Nest on Fastify': nestOn(FastifyAdapter),
};

describe.each(Object.entries(FRAMEWORKS))('%s', (_name, mount) => {
  it.each([
    ['with', true],
    ['without', false],
  ])('serves and acts %s body parsers, slash or no slash, and only at its prefix', async (_with, parses) => {
    const app = await startApp({ authorize: (request) => request.headers.cookie !== 'user=guest' });
    const origin = await mount(app.dashboard, parses);
    for (const slash of ['', '/']) {
      const url = origin + PREFIX + slash;
      const id = `job &?+%/${slash}`;
      await app.seed([id], 'failed');
      const page = await fetch(url, { redirect: 'manual' });
      expect([page.status, page.headers.get('content-type')]).toEqual([200, 'text/html; charset=utf-8']);
      expect((await fetch(url, { headers: { cookie: 'user=guest' } })).status).toBe(403);
      await fetch(`${url}?${new URLSearchParams({ api: 'discard', key: `job:${id}` })}`, ACTION);
      expect(await app.stateOf(id)).toBe('discarded');
    }
    for (const path of ['/', `${PREFIX}-other`]) expect((await fetch(origin + path)).status).toBe(404);
  });

  inBrowser('runs the page under the prefix', async () => {
    const app = await startApp();
    const origin = await mount(app.dashboard, true);
    for (const slash of ['', '/']) {
      const id = `job_${slash.length}`;
      await app.seed([id], 'failed');
      app.fix();
      const page = await open(`${origin}${PREFIX}${slash}#key=job:${id}`);
      await button(page, 'Retry').click();
      await expect.poll(() => app.stateOf(id)).toBe('done');
    }
  });
});

describe('authorize sees the user that earlier middleware signed in', () => {
  const statuses = (url) =>
    Promise.all(['admin', 'guest'].map(async (user) => (await fetch(url, { headers: { user } })).status));

  it('in Express', async () => {
    const { dashboard } = await startApp({ authorize: (request) => request.user === 'admin' });
    const app = express().use((request, _response, next) => {
      request.user = request.headers.user;
      next();
    });
    expect(await statuses(await serve(app.use(dashboard.node)))).toEqual([200, 403]);
  });

  it('in Koa', async () => {
    const { dashboard } = await startApp({ authorize: (_request, ctx) => ctx.state.user === 'admin' });
    const app = new Koa().use((ctx, next) => {
      ctx.state.user = ctx.get('user');
      return next();
    });
    expect(await statuses(await serve(app.use(dashboard.koa('/')).callback()))).toEqual([200, 403]);
  });

  it('in Fastify', async () => {
    const { dashboard } = await startApp({ authorize: (_raw, request) => request.user === 'admin' });
    const app = Fastify().addHook('preHandler', async (request) => {
      request.user = request.headers.user;
    });
    onTestFinished(() => app.close());
    expect(
      await statuses(await app.register(dashboard.fastify).listen({ host: '127.0.0.1', port: 0 })),
    ).toEqual([200, 403]);
  });
});

it('lets authorize redirect to a sign-in page in Express', async () => {
  const { dashboard } = await startApp({ authorize: (request) => request.res.redirect('/sign-in') });
  const errors = [];
  const app = express().use(dashboard.node, (error, _request, _response, _next) => errors.push(error));
  const response = await fetch(await serve(app), { redirect: 'manual' });
  expect([response.headers.get('location'), errors]).toEqual(['/sign-in', []]);
});
