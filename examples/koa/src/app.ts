import { bodyParser } from '@koa/bodyparser';
import Router from '@koa/router';
import { createReceiver, sumeWebhooks } from '@org/sume-koa';
import Koa from 'koa';
import serve from 'koa-static';
import type { Config } from './config.js';
import { openDatabase } from './database.js';
import { Generations } from './generations.js';

export function createApp(config: Config) {
  const database = openDatabase(config);
  const generations = new Generations(config, database.query);
  const receiver = createReceiver({
    ...config.sume,
    store: database.store,
    handlers: {
      job: (event, ctx) => generations.recordJob(event, ctx),
      run: (event) => generations.recordRun(event),
    },
  });

  const router = new Router();
  router.post('/generations', async (ctx) => {
    const { prompt } = ctx.request.body as { prompt?: unknown };
    if (typeof prompt !== 'string' || !prompt) return ctx.throw(400, '`prompt` must be text.');
    ctx.body = await generations.submit(prompt, receiver);
    ctx.status = 202;
  });
  router.get('/generations/:id', async (ctx) => {
    ctx.body = (await generations.find(ctx.params.id)) ?? ctx.throw(404);
  });
  router.get('/runs', async (ctx) => {
    ctx.body = await generations.runs();
  });

  const app = new Koa();
  // Before the body parser: a signature holds only for the raw bytes.
  app.use(sumeWebhooks(receiver));
  app.use(bodyParser()).use(router.routes()).use(serve(config.publicDir));

  return { app, receiver, close: () => receiver.stop().then(database.close) };
}
