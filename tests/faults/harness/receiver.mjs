// One replica of an app, as a user would write it. A file in apps/ supplies its handlers.
import { createServer } from 'node:http';
import * as core from '@org/sume-core';
import * as stores from '../../support/open-store.mjs';
import { note } from './notes.mjs';
import { wrap } from './wrappers.mjs';

const config = JSON.parse(process.argv[2]);
const { app = 'events', isReleased, wrapper, hooksThrow, graceMs, maxHeaderSize, options } = config;
const { createReceiver, openStore } = isReleased
  ? await import('../../formats/released/index.mjs')
  : { ...core, ...stores };

let logCalls = 0;
/** Fails in turn by throwing and by rejecting, if the test asks for that. */
function log({ code, error }) {
  note('logged', { code, error });
  if (!hooksThrow) return;
  if (logCalls++ % 2) return Promise.reject(new Error('The logger rejects.'));
  throw new Error('The logger throws.');
}

const { location, serve, ...hooks } = (await import(`./apps/${app}.mjs`)).default(config);
const store = openStore({ ...config.store, location: location ?? config.store.location });
const receiver = createReceiver({
  ...options,
  ...hooks,
  store: wrapper ? wrap(store, wrapper) : store,
  logger: { info: log, warn: log, error: log },
});

const server = createServer({ maxHeaderSize }, (request, response) => {
  // So that a trace of system calls shows which delivery an answer is for.
  response.setHeader('x-answers', request.url);
  // `close` spares a connection that is busy, and steady deliveries would then keep it open for good.
  if (!server.listening) response.setHeader('connection', 'close');
  if (request.url === '/app') serve(receiver, request, response);
  else receiver.node(request, response);
});

process.on('disconnect', () => process.exit(1));
process.on('message', (word) => word === 'memory' && process.send(process.resourceUsage().maxRSS / 1024));
function failToExit() {
  throw new Error(`The process is still kept alive by ${process.getActiveResourcesInfo()}.`);
}
// No call to exit: once stopped, nothing may keep the process alive.
process.on('SIGTERM', async () => {
  const stopped = receiver.stop({ graceMs });
  setTimeout(failToExit, 45_000).unref();
  note('stopping');
  await stopped;
  server.close();
  process.channel.unref();
});

await receiver.start();
server.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }, () => note('listening', server.address()));
