// A Sume that accepts a job at once, and sends its webhook straight after the reply. It works on bare
// sockets and checks nothing, because it shares the cores with the contender.
import { once } from 'node:events';
import { createServer } from 'node:net';
import { httpRequest, jobBody } from './deliveries.mjs';
import { openConnections } from './load.mjs';
import { serve } from './processes.mjs';

const counts = { submits: 0, lookups: 0 };
const webhooks = [];
let sent = 0;
let idle = [];

async function sendWebhooks() {
  const connection = idle.pop();
  if (!connection) return;
  while (sent < webhooks.length) {
    const { key, path } = webhooks[sent++];
    await connection.send(httpRequest(jobBody(`job_${key}`), path));
  }
  idle.push(connection);
}

/** A job's id is made from its key, so nothing has to be remembered. */
const job = (key, status) => `{"id":"job_${key}","status":"${status}","idempotency_key":"${key}"}`;

function reply(socket, status, data) {
  const head = `HTTP/1.1 ${status}\r\ncontent-type: application/json\r\ncontent-length: ${data.length + 9}`;
  socket.write(`${head}\r\n\r\n{"data":${data}}`, 'latin1');
}

function answer(socket, request) {
  if (request.startsWith('GET')) {
    counts.lookups += 1;
    return reply(
      socket,
      '200 OK',
      `{"job":${job(/\/v1\/jobs\/job_([\w-]+) /.exec(request)[1], 'completed')}}`,
    );
  }
  counts.submits += 1;
  const key = /idempotency-key: (\S+)/i.exec(request)[1];
  const data = `{"request_id":"job_${key}","job":${job(key, 'queued')},"next_poll_after_seconds":2}`;
  reply(socket, '202 Accepted', data);
  webhooks.push({ key, path: /"webhook_url":"http:\/\/[^/]+([^"]+)/.exec(request)[1] });
  void sendWebhooks();
}

const server = createServer({ noDelay: true }, (socket) => {
  let text = '';
  socket.on('error', () => {});
  socket.on('data', (bytes) => {
    text += bytes.latin1Slice();
    const bodyAt = text.indexOf('\r\n\r\n') + 4;
    if (bodyAt < 4 || text.length < bodyAt + Number(/content-length: (\d+)/i.exec(text)?.[1] ?? 0)) return;
    answer(socket, text);
    text = '';
  });
});
await once(server.listen(0, '127.0.0.1'), 'listening');

serve(server.address().port, {
  async connect(port) {
    idle = await openConnections(port, 64);
  },
  counts: () => counts,
});
