import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { test } from 'node:test';
import request from 'supertest';
import { createApp } from './app.js';
import { loadConfig } from './config.js';

test('a request that is sent twice gives one generation and one bill', async (t) => {
  const config = await loadConfig({ DATA_DIR: mkdtempSync(`${tmpdir()}/example-`) });
  // The test has no fixed port for a webhook, so the result comes by polling.
  config.sume.webhookUrl = undefined;
  const { server, stop } = await createApp(config);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => Promise.all([stop(), config.fake?.close()]));
  t.after(() => rmSync(config.dataDir, { recursive: true }));

  const submit = () => request(server).post('/generations').send({ prompt: 'a red kite' }).expect(202);
  await submit();
  const { body } = await request(server)
    .get(`/generations/${(await submit()).body.id}?wait`)
    .expect(200);
  assert.deepEqual([body.status, body.files.length, config.fake?.billed()], ['completed', 1, 1]);
});
