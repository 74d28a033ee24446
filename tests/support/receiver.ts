import { createReceiver } from '@org/sume-core';
import { jobCompleted, memoryStore, signedRequest } from '@org/sume-testing';
import { expect, onTestFinished } from 'vitest';

export const secret = 'test-secret';

/** A receiver that is stopped after the test, with its log and shorthands. */
export function testReceiver({ kind: _kind, location: _location, ...options }: Record<string, unknown> = {}) {
  const logs: { level: string; code: string; message: string; [field: string]: unknown }[] = [];
  /** The lines at the level `info`. */
  const notices: typeof logs = [];
  const record = (level) => (fields, message) =>
    (level === 'info' ? notices : logs).push({ level, message, ...fields });
  const logger = { info: record('info'), warn: record('warn'), error: record('error') };
  const receiver = createReceiver({ secret, store: memoryStore(), logger, ...options });
  onTestFinished(() => receiver.stop({ graceMs: 0 }));

  /** Sends a body, or a completed job with that id. */
  async function deliver(body: string | object) {
    const content = typeof body === 'string' ? jobCompleted({ id: body }) : body;
    const { status, headers, body: text } = await receiver.receive(signedRequest(content, { secret }));
    return { status, headers, ...JSON.parse(text) };
  }
  const reaches = (key: string, fields: object) =>
    expect.poll(() => receiver.inbox.get(key)).toMatchObject(fields);
  return { receiver, logs, notices, deliver, reaches };
}

/** A promise that the test opens when it chooses. */
export function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

/** A store whose every call goes through `around(method, call, args)`. */
export const intercepted = (store, around) => ({
  async open(options) {
    const session = await store.open(options);
    const wrap = ([method, fn]) => [method, (...args) => around(method, () => fn(...args), args)];
    return {
      ...Object.fromEntries(Object.entries(session).map(wrap)),
      watch: session.watch,
      notify: session.notify,
      join: session.join,
      close: session.close,
    };
  },
});
