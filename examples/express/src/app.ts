import { createReceiver, sumeWebhooks } from '@org/sume-express';
import express from 'express';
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

  const app = express();
  // Before the body parser: a signature holds only for the raw bytes.
  app.use(sumeWebhooks(receiver));
  app.use(express.json(), express.static(config.publicDir));

  app.post('/generations', async (req, res) => {
    const prompt: unknown = req.body?.prompt;
    if (typeof prompt !== 'string' || !prompt) res.status(400).json({ error: '`prompt` must be text.' });
    else res.status(202).json(await generations.submit(prompt, receiver));
  });
  app.get('/generations/:id', async (req, res) => {
    const generation = await generations.find(req.params.id);
    if (generation) res.json(generation);
    else res.sendStatus(404);
  });
  app.get('/runs', async (_req, res) => res.json(await generations.runs()));

  return { app, receiver, close: () => receiver.stop().then(database.close) };
}
