// One replica of an app, as a user would write it.
import { createServer } from 'node:http';
import { createReceiver } from '@org/sume-core';
import { openStore } from '../../support/open-store.mjs';
import { handlerFor } from './handler.mjs';
import { note } from './notes.mjs';
import { wrap } from './wrappers.mjs';

const { store, wrapper, handles, hooksThrow, graceMs, maxHeaderSize, options } = JSON.parse(process.argv[2]);

let calls = 0;
/** Fails in turn by throwing and by rejecting, if the test asks for that. */
function hook(what, fields) {
  note(what, fields);
  if (!hooksThrow) return;
  if (calls++ % 2) return Promise.reject(new Error('The hook rejects.'));
  throw new Error('The hook throws.');
}
const log = ({ code, error }) => hook('logged', { code, error });

const receiver = createReceiver({
  ...options,
  store: wrapper ? wrap(openStore(store), wrapper) : openStore(store),
  handlers: Object.fromEntries(handles.map((key) => [key, handlerFor(store.kind, options.name)])),
  logger: { info: log, warn: log, error: log },
  onDead: ({ key }) => hook('dead', { key }),
});

const server = createServer({ maxHeaderSize }, (request, response) => {
  // So that a trace of system calls shows which delivery an answer is for.
  response.setHeader('x-answers', request.url);
  receiver.node(request, response);
});

process.on('disconnect', () => process.exit(1));
process.on('message', (word) => word === 'memory' && process.send(process.resourceUsage().maxRSS / 1024));
// No call to exit: once stopped, nothing may keep the process alive.
process.on('SIGTERM', async () => {
  const stopped = receiver.stop({ graceMs });
  note('stopping');
  await stopped;
  server.close();
  process.channel.unref();
});

await receiver.start();
server.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }, () => note('listening', server.address()));
