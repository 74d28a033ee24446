import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { createClient } from '@org/sume-core';
import type { FakeSume } from '@org/sume-testing';

export const EXAMPLES = ['fastify', 'nest', 'koa', 'express'];

const PATIENCE_MS = 25_000;

export interface Generation {
  id: string;
  status: string;
  source: string | null;
  files: string[];
  refunded_credits: number | null;
}

/** Resolves with the first truthy value that `look` gives. */
export async function until<T>(what: string, look: () => T | Promise<T>): Promise<NonNullable<T>> {
  const deadline = performance.now() + PATIENCE_MS;
  while (performance.now() < deadline) {
    const seen = await look();
    if (seen) return seen;
    await sleep(50);
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

/** Waits until Sume has a job whose idempotency key is this generation's id, and gives the job's id. */
export async function jobOf(sume: FakeSume, { id }: Generation): Promise<string> {
  const client = createClient({ apiKey: sume.apiKey, baseUrl: sume.url });
  const look = async () => (await client.listJobs()).jobs.find((job) => job.idempotency_key === id);
  return (await until('Sume to accept the job', look)).id;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A built example in a process of its own. Its port and its data outlive a restart. */
export class ExampleApp {
  readonly name: string;
  readonly url: string;
  readonly webhookUrl: string;
  /** Its working directory: a temporary one, so that nobody's `.env` or data is touched. */
  readonly dir: string;
  output = '';
  #child: ChildProcess | undefined;

  private constructor(name: string, port: number, dir: string) {
    this.name = name;
    this.url = `http://127.0.0.1:${port}`;
    this.webhookUrl = `${this.url}/webhooks/sume`;
    this.dir = dir;
  }

  static async create(name: string): Promise<ExampleApp> {
    return new ExampleApp(name, await freePort(), await mkdtemp(join(tmpdir(), `sume-example-${name}-`)));
  }

  /** It inherits no environment, so a real key or database in the shell is never used. */
  async start(sume: FakeSume | undefined, settings: Record<string, string> = {}): Promise<void> {
    const main = fileURLToPath(new URL(`../../examples/${this.name}/dist/main.js`, import.meta.url));
    const account = sume && {
      SUME_API_KEY: sume.apiKey,
      SUME_API_BASE_URL: sume.url,
      SUME_WEBHOOK_SECRET: sume.secret,
      SUME_WEBHOOK_URL: this.webhookUrl,
    };
    const env = { ...account, PORT: new URL(this.url).port, NO_COLOR: '1', ...settings };
    const child = spawn(process.execPath, [main], { cwd: this.dir, env });
    this.#child = child;
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => {
        this.output += text;
      });
    }
    await until(`${this.name} to listen`, () => {
      if (!this.#isRunning) throw new Error(`${this.name} exited at start.\n${this.output}`);
      return fetch(`${this.url}/ready`).then(
        ({ ok }) => ok,
        () => false,
      );
    });
  }

  /** Returns whether it shut down cleanly: with no error, and with its database closed. */
  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<boolean> {
    this.#child?.kill(signal);
    await until(`${this.name} to exit`, () => !this.#isRunning);
    // Nest ends by raising the signal again, so the exit alone proves little. SQLite removes its log on close.
    const files = await readdir(this.dir, { recursive: true });
    return !this.#child?.exitCode && !files.some((file) => file.endsWith('-wal'));
  }

  async remove(): Promise<void> {
    await this.stop('SIGKILL');
    await rm(this.dir, { recursive: true, force: true });
  }

  submit(prompt: string, key?: string): Promise<Generation> {
    const headers = { 'content-type': 'application/json', ...(key && { 'idempotency-key': key }) };
    return this.#json('/generations', { method: 'POST', headers, body: JSON.stringify({ prompt }) });
  }

  generation(id: string): Promise<Generation> {
    return this.#json(`/generations/${id}`);
  }

  /** Waits until the handler has recorded how it ended. */
  result({ id }: Generation): Promise<Generation> {
    return until(`${this.name} to record a result`, async () => {
      const generation = await this.generation(`${id}?wait`);
      return generation.status === 'submitted' ? undefined : generation;
    });
  }

  runs(): Promise<{ id: string; status: string }[]> {
    return this.#json('/runs');
  }

  get #isRunning(): boolean {
    return this.#child?.exitCode === null && this.#child.signalCode === null;
  }

  async #json<T>(path: string, init?: RequestInit): Promise<T> {
    const response = await fetch(this.url + path, { ...init, signal: AbortSignal.timeout(PATIENCE_MS) });
    if (!response.ok) throw new Error(`${this.name} answered ${path} with ${response.status}.`);
    return (await response.json()) as T;
  }
}
