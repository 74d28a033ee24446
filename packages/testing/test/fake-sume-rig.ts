import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { startFakeSume } from '@org/sume-testing';
import { onTestFinished } from 'vitest';

export const HOUR = 3_600_000;

/** A fake, and a bare server that records what it is sent. */
export async function setUp(answer = (response) => response.end(), options = {}) {
  const received = [];
  const server = createServer(async (request, response) => {
    received.push({ headers: request.headers, body: await buffer(request) });
    answer(response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const sume = await startFakeSume({ webhookUrl: `http://127.0.0.1:${server.address().port}/`, ...options });
  onTestFinished(async () => {
    await sume.close();
    server.close().closeAllConnections();
  });

  async function end(family, outcome = 'completed') {
    const { data } = family === 'job' ? sume.submitJob() : sume.submitRun();
    await sume.finish(data.request_id, outcome);
    return data;
  }

  async function call(path, init = {}) {
    const headers = { authorization: `Bearer ${sume.apiKey}`, ...init.headers };
    const response = await fetch(new URL(path, sume.url), { ...init, headers });
    return { status: response.status, ...(await response.json()) };
  }

  return { sume, received, end, call };
}
