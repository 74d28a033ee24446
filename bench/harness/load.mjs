import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** Milliseconds on a clock that all of this machine's processes share. */
export const machineMs = () => Number(process.hrtime.bigint()) / 1e6;

export async function timed(work) {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

/** Calls `call` with each index below `count`, from several callers that each wait for their last call. */
export async function fromCallers(count, call, callers = 64) {
  let next = 0;
  const caller = async (_, number) => {
    while (next < count) await call(next++, number);
  };
  await Promise.all(Array.from({ length: callers }, caller));
}

/** A keep-alive connection on a bare socket: an HTTP client would take a core of its own. */
export async function openConnection(port) {
  let waiting;
  let text = '';
  function onData(size, buffer) {
    text += buffer.latin1Slice(0, size);
    const length = /content-length: (\d+)/i.exec(text);
    const bodyAt = text.indexOf('\r\n\r\n') + 4;
    if (!length || bodyAt < 4 || text.length < bodyAt + Number(length[1])) return;
    const reply = text;
    text = '';
    if (reply.startsWith('200', 9)) waiting.resolve();
    else waiting.reject(new Error(`Expected 200, got:\n${reply}`));
  }
  const onread = { buffer: Buffer.alloc(4096), callback: onData };
  const socket = connect({ port, host: '127.0.0.1', noDelay: true, onread });
  await once(socket, 'connect');
  socket.on('error', (error) => waiting?.reject(error));
  socket.on('close', () => waiting?.reject(new Error('The server closed the connection.')));
  return {
    send: (request) =>
      new Promise((resolve, reject) => {
        waiting = { resolve, reject };
        socket.write(request);
      }),
    close: () => socket.destroy(),
  };
}

export const openConnections = (port, length) =>
  Promise.all(Array.from({ length }, () => openConnection(port)));

/** Each of 64 connections sends its next request when the last is answered. */
export async function flood(port, requests) {
  const pool = await openConnections(port, 64);
  try {
    await fromCallers(requests.length, (index, caller) => pool[caller].send(requests[index]), pool.length);
  } finally {
    for (const connection of pool) connection.close();
  }
}

/** Sends at a steady rate however slow the answers are, so that a stall counts against every request it delays. */
export async function steady(port, requests, perSecond) {
  const idle = await openConnections(port, 4);
  const sendOne = async (request) => {
    const sentAt = machineMs();
    const connection = idle.pop() ?? (await openConnection(port));
    await connection.send(request);
    idle.push(connection);
    return { sentAt, tookMs: machineMs() - sentAt };
  };
  const sent = [];
  const startedAt = performance.now();
  for (const request of requests) {
    const waitMs = startedAt + (sent.length * 1000) / perSecond - performance.now();
    if (waitMs > 0) await sleep(waitMs);
    sent.push(sendOne(request));
    // `Promise.all` reports it below.
    sent.at(-1).catch(() => {});
  }
  return Promise.all(sent).finally(() => {
    for (const connection of idle) connection.close();
  });
}
