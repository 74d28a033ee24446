import { fork } from 'node:child_process';
import { once } from 'node:events';
import { sqliteStore } from '@org/sume-sqlite';
import { jobCompleted } from '@org/sume-testing';
import { expect, onTestFinished, test } from 'vitest';
import { scratchPath } from '../support/stores.js';
import { testReceiver } from './support/app.js';
import { PATH, SECRET, STORED, send, signed } from './support/client.js';

test('a Nest app without shutdown hooks loses nothing to a SIGTERM in the middle of a handler', async () => {
  const file = scratchPath('sume.db');
  const child = fork(new URL('./support/nest-without-hooks.mjs', import.meta.url), [file, SECRET], {
    execArgv: [],
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const [origin] = await once(child, 'message');
  const job = jobCompleted();
  const [answer] = await Promise.all([send(origin + PATH, signed(job)), once(child, 'message')]);
  expect(answer).toMatchObject(STORED);
  child.kill('SIGTERM');
  await once(child, 'exit');

  const { receiver, events } = testReceiver({ store: sqliteStore(file) });
  await receiver.start();
  await expect.poll(() => events).toMatchObject([{ body: job }]);
});
