import { createServer } from 'node:http';
import { createReceiver, sumeWebhooks } from '@org/sume-express';
import express from 'express';
import type { Config } from './config.js';
import { openDatabase } from './database.js';
import { Generations } from './generations.js';

export async function createApp(config: Config) {
  const { store, query, close } = openDatabase(config.dataDir);
  const generations = new Generations(query, config.publicDir);
  const handlers = { job: generations.onJob, run: generations.onRun };
  const receiver = createReceiver({ ...config.sume, store, handlers, onDead: generations.onDead });

  // The webhook comes before the body parser: a signature holds only for the raw bytes.
  const app = express().use(sumeWebhooks(receiver), express.json(), express.static(config.publicDir));
  app.post('/generations', async (req, res) => {
    const prompt: unknown = req.body?.prompt;
    if (typeof prompt !== 'string' || !prompt) res.status(400).json({ error: '`prompt` must be text.' });
    else res.status(202).json(await generations.submit(receiver, prompt, req.get('idempotency-key')));
  });
  app.get('/generations/:id', async (req, res) => {
    const generation = await generations.find(receiver, req.params.id, 'wait' in req.query);
    res.status(generation ? 200 : 404).json(generation);
  });
  app.get('/runs', async (_req, res) => res.json(await generations.runs()));
  app.get('/ready', async (_req, res) => res.sendStatus((await receiver.health()).ready ? 200 : 503));

  await receiver.start();
  await generations.resume(receiver);
  // The receiver stops first, which also answers the requests that are waiting.
  const server = createServer(app).on('close', close);
  return { server, stop: () => receiver.stop().then(() => server.close()) };
}
