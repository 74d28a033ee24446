import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** A keep-alive connection on a bare socket: an HTTP client would take a core of its own. */
async function openConnection(port, status) {
  let waiting;
  let text = '';
  function onData(size, buffer) {
    text += buffer.latin1Slice(0, size);
    const length = /content-length: (\d+)/i.exec(text);
    const bodyAt = text.indexOf('\r\n\r\n') + 4;
    if (!length || bodyAt < 4 || text.length < bodyAt + Number(length[1])) return;
    const reply = text;
    text = '';
    if (reply.startsWith(status, 9)) waiting.resolve(performance.now() - waiting.sentAt);
    else waiting.reject(new Error(`Expected ${status}, got:\n${reply}`));
  }
  const socket = connect({
    port,
    host: '127.0.0.1',
    noDelay: true,
    onread: { buffer: Buffer.alloc(4096), callback: onData },
  });
  await once(socket, 'connect');
  socket.on('error', (error) => waiting?.reject(error));
  return {
    /** Resolves to the milliseconds that the answer took. */
    send: (request) =>
      new Promise((resolve, reject) => {
        waiting = { resolve, reject, sentAt: performance.now() };
        socket.write(request);
      }),
    close: () => socket.destroy(),
  };
}

const openMany = (count, port, status) =>
  Promise.all(Array.from({ length: count }, () => openConnection(port, status)));

/** Each connection sends its next request when the last is answered, until time or `requests` run out. */
export async function flood(port, requests, { connections = 64, seconds = Infinity, status = '200' } = {}) {
  const pool = await openMany(connections, port, status);
  const latencies = [];
  const endsAt = performance.now() + seconds * 1000;
  await Promise.all(
    pool.map(async (connection) => {
      while (performance.now() < endsAt) {
        const { value, done } = requests.next();
        if (done) break;
        latencies.push(await connection.send(value));
      }
      connection.close();
    }),
  );
  return latencies;
}

/** Sends at a steady rate however slow the answers are, so that a stall counts against every request it delays. */
export async function steady(port, requests, { perSecond, seconds }) {
  const idle = await openMany(8, port, '200');
  const sendOne = async (request) => {
    const startedAt = performance.now();
    const connection = idle.pop() ?? (await openConnection(port, '200'));
    await connection.send(request);
    idle.push(connection);
    return performance.now() - startedAt;
  };
  const sent = [];
  const startedAt = performance.now();
  while (sent.length < perSecond * seconds) {
    const waitMs = startedAt + (sent.length * 1000) / perSecond - performance.now();
    if (waitMs > 0) await sleep(waitMs);
    sent.push(sendOne(requests.next().value));
  }
  const latencies = await Promise.all(sent);
  for (const connection of idle) connection.close();
  return latencies;
}

export function* repeat(requests) {
  for (;;) yield* requests;
}
