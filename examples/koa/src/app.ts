import { createServer } from 'node:http';
import { bodyParser } from '@koa/bodyparser';
import Router from '@koa/router';
import { createReceiver, sumeWebhooks } from '@org/sume-koa';
import Koa from 'koa';
import serve from 'koa-static';
import type { Config } from './config.js';
import { openDatabase } from './database.js';
import { Generations } from './generations.js';

export async function createApp(config: Config) {
  const { store, query, close } = openDatabase(config.dataDir);
  const generations = new Generations(query, config.publicDir);
  const handlers = { job: generations.onJob, run: generations.onRun };
  const receiver = createReceiver({ ...config.sume, store, handlers, onDead: generations.onDead });

  const router = new Router();
  router.post('/generations', async (ctx) => {
    const { prompt } = ctx.request.body as { prompt?: unknown };
    if (typeof prompt !== 'string' || !prompt) return ctx.throw(400, '`prompt` must be text.');
    ctx.body = await generations.submit(receiver, prompt, ctx.get('idempotency-key'));
    ctx.status = 202;
  });
  router.get('/generations/:id', async (ctx) => {
    ctx.body = (await generations.find(receiver, ctx.params.id, 'wait' in ctx.query)) ?? ctx.throw(404);
  });
  router.get('/runs', async (ctx) => (ctx.body = await generations.runs()));
  router.get('/ready', async (ctx) => (ctx.status = (await receiver.health()).ready ? 200 : 503));
  // The webhook comes before the body parser: a signature holds only for the raw bytes.
  const app = new Koa().use(sumeWebhooks(receiver)).use(bodyParser({ jsonLimit: '100kb' }));
  app.use(router.routes()).use(serve(config.publicDir));

  await receiver.start();
  await generations.resume(receiver);
  // The receiver stops first, which also answers the requests that are waiting.
  const server = createServer(app.callback()).on('close', close);
  return { server, stop: () => receiver.stop().then(() => server.close()) };
}
