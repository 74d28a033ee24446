import { fork } from 'node:child_process';
import { once } from 'node:events';

/** Starts a program that calls `serve`. It takes one command at a time. */
export async function startProcess(file, config) {
  const child = fork(new URL(file, import.meta.url), [JSON.stringify(config)]);
  const exited = once(child, 'exit');
  async function answer() {
    const died = exited.then(() => [{ error: `${file} exited.` }]);
    const [{ value, error }] = await Promise.race([once(child, 'message'), died]);
    if (error) throw new Error(error);
    return value;
  }
  return {
    port: await answer(),
    ask(...command) {
      child.send(command, () => {});
      return answer();
    },
    async stop() {
      if (child.connected) child.disconnect();
      await exited;
    },
  };
}

export function serve(port, commands) {
  process.on('message', async ([command, ...args]) => {
    try {
      process.send({ value: await commands[command](...args) });
    } catch (error) {
      process.send({ error: error.stack });
    }
  });
  process.on('disconnect', () => process.exit());
  process.send({ value: port });
}
