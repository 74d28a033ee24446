import { once } from 'node:events';
import { createServer } from 'node:http';
import { createReceiver } from '@org/sume-core';
import { memoryStore } from '@org/sume-testing';
import { onTestFinished } from 'vitest';
import { SECRET } from './client.js';

/** Receiver options that record what was handled and what was logged. */
export function recording(overrides = {}) {
  const events = [];
  const logs = [];
  const log = (level) => (fields, message) => logs.push({ level, message, ...fields });
  const options = {
    secret: SECRET,
    store: memoryStore(),
    handlers: { fallback: (event) => events.push(event) },
    logger: { info: log('info'), warn: log('warn'), error: log('error') },
    ...overrides,
  };
  return { options, events, logs };
}

/** Serves a request listener on loopback until the test ends, and returns its origin. */
export async function listen(listener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

/** A recording receiver that is stopped when the test ends. */
export function testReceiver(overrides = {}) {
  const recorded = recording(overrides);
  const receiver = createReceiver(recorded.options);
  onTestFinished(() => receiver.stop());
  return { ...recorded, receiver };
}

/** A promise that the test settles. */
export function gate() {
  let release = () => {};
  const opened = new Promise((resolve) => {
    release = resolve;
  });
  return { opened, release };
}

/** A store whose inserts first go through `intercept`. */
export function interceptedStore(intercept) {
  const store = memoryStore();
  return {
    async open(options) {
      const session = await store.open(options);
      const insert = async (...args) => {
        await intercept();
        return session.insert(...args);
      };
      return { ...session, insert };
    },
  };
}
