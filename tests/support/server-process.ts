import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findBinary } from './binaries.ts';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

const nobody = (flag: string) => Number(execFileSync('id', [flag, 'nobody']));

/** PostgreSQL and PgBouncer refuse to run as root. */
export const unprivileged = process.getuid?.() === 0 ? { uid: nobody('-u'), gid: nobody('-g') } : undefined;

/** A throwaway server with a folder of its own. It can be killed and started again on the same data. */
export class ServerProcess {
  readonly dir: string;
  child: ChildProcess | undefined;
  #command: { binary: string; args: string[]; isReady: () => Promise<unknown> } | undefined;
  readonly #stopSignal: NodeJS.Signals;
  readonly #onExit = () => this.child?.kill(this.#stopSignal);

  constructor(stopSignal: NodeJS.Signals, parent = tmpdir()) {
    this.dir = mkdtempSync(join(parent, 'sume-server-'));
    this.#stopSignal = stopSignal;
    if (unprivileged) chownSync(this.dir, unprivileged.uid, unprivileged.gid);
    process.on('exit', this.#onExit);
  }

  async launch(binary: string, args: string[], isReady: () => Promise<unknown>) {
    this.#command = { binary, args, isReady };
    await this.start();
  }

  async start() {
    const { binary, args, isReady } = this.#command ?? { binary: '', args: [] };
    const logFile = join(this.dir, 'log');
    for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(50)) {
      // Spawned again if it exits: just after a kill, the old server's children may still hold its data.
      if (!this.#isAlive) {
        const log = openSync(logFile, 'w');
        this.child = spawn(findBinary(binary) ?? binary, args, {
          cwd: this.dir,
          stdio: ['ignore', log, log],
          ...unprivileged,
        });
        closeSync(log);
      }
      if (await isReady?.().catch(() => false)) return;
    }
    throw new Error(`${binary} did not start:\n${readFileSync(logFile, 'utf8')}`);
  }

  async kill(signal: NodeJS.Signals = 'SIGKILL') {
    if (!this.child || !this.#isAlive) return;
    this.child.kill(signal);
    await once(this.child, 'exit');
  }

  async remove() {
    await this.kill(this.#stopSignal);
    process.off('exit', this.#onExit);
    rmSync(this.dir, { recursive: true, force: true, maxRetries: 5 });
  }

  get #isAlive() {
    return this.child?.exitCode === null && this.child.signalCode === null;
  }
}
