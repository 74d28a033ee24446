import { mkdir } from 'node:fs/promises';
import fastifyStatic from '@fastify/static';
import sume from '@org/sume-fastify';
import Fastify, { type FastifyServerOptions } from 'fastify';
import type { Config } from './config.js';
import { openDatabase } from './database.js';
import { Generations } from './generations.js';

const schema = {
  body: { type: 'object', required: ['prompt'], properties: { prompt: { type: 'string', minLength: 1 } } },
};

export async function buildApp(config: Config, options: FastifyServerOptions = {}) {
  const { store, query, close } = await openDatabase(config);
  const generations = new Generations(query, config.publicDir);
  const app = Fastify({ bodyLimit: 100_000, ...options });
  // Added first, so that it runs last: after the plugin has waited for its handlers.
  app.addHook('onClose', async () => close());
  const handlers = { job: generations.onJob, run: generations.onRun };
  await app.register(sume, { ...config.sume, store, handlers, onDead: generations.onDead });
  app.addHook('onReady', () => generations.resume(app.sume));
  await mkdir(config.publicDir, { recursive: true });
  await app.register(fastifyStatic, { root: config.publicDir });

  app.post<{ Body: { prompt: string } }>('/generations', { schema }, async ({ body, headers }, reply) =>
    reply.code(202).send(await generations.submit(app.sume, body.prompt, headers['idempotency-key'])),
  );
  app.get<{ Params: { id: string }; Querystring: { wait?: string } }>(
    '/generations/:id',
    async ({ params, query }, reply) =>
      (await generations.find(app.sume, params.id, 'wait' in query)) ?? reply.code(404).send(),
  );
  app.get('/runs', generations.runs);
  app.get('/ready', async (_, reply) => reply.code((await app.sume.health()).ready ? 200 : 503).send());
  return app;
}
