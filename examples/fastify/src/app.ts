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
  const database = await openDatabase(config);
  const generations = new Generations(config, database.query);
  const app = Fastify(options);
  // Added first, so that it runs last: after the plugin has waited for its handlers.
  app.addHook('onClose', async () => database.close());

  await app.register(sume, {
    ...config.sume,
    store: database.store,
    handlers: {
      job: (event, ctx) => generations.recordJob(event, ctx),
      run: (event) => generations.recordRun(event),
    },
  });
  await mkdir(config.publicDir, { recursive: true });
  await app.register(fastifyStatic, { root: config.publicDir });

  app.post<{ Body: { prompt: string } }>('/generations', { schema }, async (request, reply) =>
    reply.code(202).send(await generations.submit(request.body.prompt, app.sume)),
  );
  app.get<{ Params: { id: string } }>(
    '/generations/:id',
    async (request, reply) => (await generations.find(request.params.id)) ?? reply.code(404).send(),
  );
  app.get('/runs', () => generations.runs());
  return app;
}
