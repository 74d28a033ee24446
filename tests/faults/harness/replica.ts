import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import type { Ledger } from './ledger.ts';

const beside = (file: string) => fileURLToPath(new URL(file, import.meta.url));

export interface Launch {
  /** What receiver.mjs reads. */
  app: object;
  /** A command that runs Node in its own place, such as `strace -D`. */
  under?: string[];
  clockFile?: string;
}

/** A receiver in a process of its own, with a capped heap. */
export class Replica {
  readonly child: ChildProcess;
  readonly listening: Promise<this>;
  readonly exited: Promise<number | null>;
  /** Set while it takes deliveries. */
  port: number | undefined;
  isStopping = false;
  #isMeantToEnd = false;

  constructor({ app, under = [], clockFile }: Launch, ledger: Ledger) {
    const node = [process.execPath, '--max-old-space-size=192', beside('receiver.mjs'), JSON.stringify(app)];
    const [command, ...args] = [...under, ...node];
    const clock = clockFile && {
      CLOCK_FILE: clockFile,
      NODE_OPTIONS: `--require ${JSON.stringify(beside('clock.cjs'))}`,
    };
    this.child = spawn(command, args, {
      stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'ipc'],
      env: { ...process.env, ...clock },
    });
    let stderr = '';
    let hasListened = false;
    this.child.stderr?.on('data', (text) => {
      stderr += text;
    });
    this.exited = once(this.child, 'close').then(([code, signal]) => {
      this.port = undefined;
      if (hasListened && (!this.#isMeantToEnd || code)) ledger.crashes.push(`${code ?? signal} ${stderr}`);
      return code;
    });
    this.listening = new Promise((resolve, reject) => {
      createInterface(this.child.stdio[3] as Readable).on('line', (line) => {
        const note = JSON.parse(line);
        ledger.noted(note, this);
        if (note.what === 'suicide') this.#isMeantToEnd = true;
        if (note.what === 'stopping') this.isStopping = true;
        if (note.what !== 'listening') return;
        hasListened = true;
        this.port = note.port;
        resolve(this);
      });
      this.exited.then(() => reject(new Error(`The replica did not start: ${stderr}`)), reject);
    });
  }

  /** Resolves to the exit code. */
  end(signal: 'SIGKILL' | 'SIGTERM') {
    this.#isMeantToEnd = true;
    this.child.kill(signal);
    return this.exited;
  }

  /** Lets its gated handlers go on, and lifts its throttle. */
  open() {
    this.child.send('open');
  }

  async peakMemoryMb(): Promise<number> {
    this.child.send('memory');
    return Math.round((await once(this.child, 'message'))[0]);
  }
}
