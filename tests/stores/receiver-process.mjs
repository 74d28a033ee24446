// A receiver in a process of its own. It reports each run of its handler, and obeys its parent.
import { createServer } from 'node:http';
import { createReceiver } from '@org/sume-core';
import { jobCompleted, signedRequest } from '@org/sume-testing';
import { openStore } from '../support/open-store.mjs';

const { kind, location, options, name, role } = JSON.parse(process.argv[2]);
const secret = 'test-secret';
const handled = [];
const problems = [];
const report = (fields) => problems.push(fields);
const receiver = createReceiver({
  secret,
  name,
  store: openStore({ kind, location, options }),
  handlers: role === 'receive' ? {} : { job: (event) => handled.push(event.id) },
  logger: { info() {}, warn: report, error: report },
});
const server = createServer(receiver.node);

const commands = {
  async start() {
    await receiver.start();
    if (role !== 'work') await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    return server.address()?.port ?? 0;
  },
  /** Receives deliveries 0 to count - 1, 32 at a time, and counts the answers. */
  async receiveAll(count) {
    const answers = {};
    let next = 0;
    const lane = async () => {
      while (next < count) {
        const { body } = await receiver.receive(signedRequest(jobCompleted({ id: `${next++}` }), { secret }));
        answers[body] = (answers[body] ?? 0) + 1;
      }
    };
    await Promise.all(Array.from({ length: 32 }, lane));
    return answers;
  },
  async stop() {
    server.close();
    await receiver.stop();
    setImmediate(() => process.disconnect());
    return { handled, problems };
  },
};

process.on('message', async ([command, argument]) => process.send(await commands[command](argument)));
process.send('loaded');
