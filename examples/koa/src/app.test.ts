import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { startFakeSume } from '@org/sume-testing';
import request from 'supertest';
import { createApp } from './app.js';
import { readConfig } from './config.js';

test('a submitted generation is recorded when its webhook comes', async (t) => {
  const sume = await startFakeSume();
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'example-'));
  const env = { SUME_API_KEY: sume.apiKey, SUME_API_BASE_URL: sume.url, SUME_WEBHOOK_SECRET: sume.secret };
  const config = readConfig({ ...env, DATA_DIR });
  // With no background worker, `drain` says when handlers have run.
  Object.assign(config.sume, { worker: false });
  const { app, receiver, close } = createApp(config);
  const server = app.listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  t.after(async () => {
    await Promise.all([server.close(), close(), sume.close()]);
    rmSync(DATA_DIR, { recursive: true });
  });
  sume.deliverTo(`${url}/webhooks/sume`);

  const submitted = await request(url).post('/generations').send({ prompt: 'a red kite' }).expect(202);
  await sume.finish(submitted.body.job_id);
  await receiver.drain();

  const { body } = await request(url).get(`/generations/${submitted.body.id}`).expect(200);
  assert.deepEqual([body.status, body.source, body.files.length], ['completed', 'webhook', 1]);
});
