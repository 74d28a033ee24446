import { getRequestListener } from '@hono/node-server';
import { createReceiver } from '@org/sume-core';
import { sumeWebhooks as forExpress } from '@org/sume-express';
import sume from '@org/sume-fastify';
import { sumeWebhooks as forKoa } from '@org/sume-koa';
import express5 from 'express';
import express4 from 'express4';
import Fastify from 'fastify';
import { Hono } from 'hono';
import Koa3 from 'koa';
import Koa2 from 'koa2';
import { onTestFinished } from 'vitest';
import { listen, recording } from './app.js';
import { PATH } from './client.js';
import { bootNest, PLATFORMS } from './nest.js';

const plain = (toListener) => async (options) => {
  const receiver = createReceiver(options);
  onTestFinished(() => receiver.stop());
  await receiver.start();
  return { receiver, origin: await listen(toListener(receiver)) };
};

const onKoa = (Koa) =>
  plain((receiver) => Object.assign(new Koa(), { silent: true }).use(forKoa(receiver)).callback());
const onExpress = (express) => plain((receiver) => express().use(forExpress(receiver)));

async function onFastify(options) {
  const app = Fastify({ forceCloseConnections: true });
  onTestFinished(() => app.close());
  await app.register(sume, options);
  return { app, receiver: app.sume, origin: await app.listen({ host: '127.0.0.1', port: 0 }) };
}

const onNest = (platform) => async (options) => {
  const { SumeModule, SumeReceiver } = platform.nest;
  const { app, origin } = await bootNest(platform, { imports: [SumeModule.forRoot(options)] });
  return { app, receiver: app.get(SumeReceiver), origin };
};

const onHono = plain((receiver) =>
  getRequestListener(new Hono({ strict: false }).all(PATH, (c) => receiver.fetch(c.req.raw)).fetch),
);

const host = (name, boot) => ({
  name,
  async start(overrides = {}) {
    const { options, ...recorded } = recording(overrides);
    const booted = await boot(options);
    return { ...recorded, ...booted, url: booted.origin + PATH };
  },
});

/** The hosts that choose their own route. */
export const ADAPTERS = [
  host('Fastify', onFastify),
  host('Koa 2', onKoa(Koa2)),
  host('Koa 3', onKoa(Koa3)),
  host('Express 4', onExpress(express4)),
  host('Express 5', onExpress(express5)),
  ...PLATFORMS.map((platform) => host(platform.name, onNest(platform))),
];

export const HOSTS = [
  ...ADAPTERS,
  host(
    'receiver.node',
    plain((receiver) => receiver.node),
  ),
  host('receiver.fetch in Hono', onHono),
];
