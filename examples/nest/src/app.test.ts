import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { test } from 'node:test';
import { Test } from '@nestjs/testing';
import request from 'supertest';
import { appModule } from './app.module.js';
import { loadConfig } from './config.js';

test('a request that is sent twice gives one generation and one bill', async (t) => {
  const config = await loadConfig({ DATA_DIR: mkdtempSync(`${tmpdir()}/example-`) });
  // The test has no fixed port for a webhook, so the result comes by polling.
  config.sume.webhookUrl = undefined;
  const module = await Test.createTestingModule({ imports: [appModule(config)] }).compile();
  const app = module.createNestApplication();
  const server = await app.listen(0, '127.0.0.1');
  t.after(() => Promise.all([app.close(), config.fake?.close()]));
  t.after(() => rmSync(config.dataDir, { recursive: true }));

  const submit = () => request(server).post('/generations').send({ prompt: 'a red kite' }).expect(202);
  await submit();
  const { body } = await request(server)
    .get(`/generations/${(await submit()).body.id}?wait`)
    .expect(200);
  assert.deepEqual([body.status, body.files.length, config.fake?.billed()], ['completed', 1, 1]);
});
