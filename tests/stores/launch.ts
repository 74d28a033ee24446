import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { TestContext } from 'vitest';

/** Starts receiver-process.mjs, and resolves once it has loaded. */
export async function launch(context: TestContext, config: object) {
  const child = fork(new URL('./receiver-process.mjs', import.meta.url), [JSON.stringify(config)], {
    execArgv: [],
  });
  const exited = once(child, 'exit');
  const kill = async () => {
    child.kill('SIGKILL');
    await exited;
  };
  context.onTestFinished(kill);
  const answer = async () =>
    (
      await Promise.race([once(child, 'message'), exited.then(() => Promise.reject(new Error('It exited.')))])
    )[0];
  await answer();
  return { exited, kill, ask: (...command) => child.send(command) && answer() };
}

export const launchAll = (context: TestContext, count: number, config: object) =>
  Promise.all(Array.from({ length: count }, () => launch(context, config)));

export const askAll = (children, ...command) => Promise.all(children.map((child) => child.ask(...command)));
