import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { createReceiver, PermanentError } from '@org/sume-core';
import { sqliteStore } from '@org/sume-sqlite';
import { memoryStore, signedRequest } from '@org/sume-testing';
import { buildSync } from 'esbuild';
import { afterAll, onTestFinished } from 'vitest';

const MAIN = new URL('../src/main.ts', import.meta.url);
/** The source as one file, in a place from which it finds the package's dependencies. */
const BIN = fileURLToPath(new URL(`../node_modules/.cache/${randomUUID()}.mjs`, import.meta.url));
buildSync({
  entryPoints: [fileURLToPath(MAIN)],
  outfile: BIN,
  bundle: true,
  platform: 'node',
  format: 'esm',
  packages: 'external',
  define: { 'import.meta.url': JSON.stringify(MAIN.href) },
});

const folder = mkdtempSync(join(tmpdir(), 'sume-cli-'));
afterAll(() => {
  for (const path of [BIN, folder]) rmSync(path, { recursive: true, force: true });
});

/** A path that nothing has used. */
export const scratchPath = (name = 'sume.db') => join(folder, randomUUID(), name);

export function freshSqlite() {
  const location = scratchPath();
  return { location, name: 'shop', store: sqliteStore(location) };
}

export const SECRET = 'cli-test-secret';

/** Starts the command with none of this machine's environment. */
export function start(args, env = {}) {
  const child = spawn(process.execPath, [BIN, ...args], { env: { SUME_WEBHOOK_SECRET: SECRET, ...env } });
  onTestFinished(() => void child.kill());
  return child;
}

export async function cli(args, env = {}, input = '') {
  const child = start(args, env);
  child.stdin.end(input);
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { code, stdout, stderr };
}

export async function cliJson(args, env = {}) {
  const { code, stdout } = await cli([...args, '--json'], env);
  return { exit: code, ...JSON.parse(stdout) };
}

/** Starts a command that keeps running, and returns what it prints first. */
export async function daemon(args, env = {}) {
  const child = start([...args, '--json'], env);
  const [chunk] = await once(child.stdout, 'data');
  async function stop() {
    child.kill();
    return (await once(child, 'exit'))[0];
  }
  return { printed: JSON.parse(chunk), stop };
}

export function saved(content) {
  const path = scratchPath('saved');
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

export async function listen(listener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/webhooks/sume`;
}

/** A receiver that works only when drained. With `on`, `flags` and `env` point the command at that store. */
export async function app({ on = { store: memoryStore() }, ...options } = {}) {
  const { store, name, location } = on;
  const logger = { info() {}, warn() {}, error() {} };
  const receiver = createReceiver({ secret: SECRET, store, name, logger, worker: false, ...options });
  onTestFinished(() => receiver.stop());
  await receiver.start();
  return {
    receiver,
    url: await listen(receiver.node),
    flags: ['--name', name],
    env: { SUME_STORE: location },
  };
}

/** An app whose handler fails for good until `fix` is called. */
export async function brokenApp(bodies, { message = 'bucket is missing', on = freshSqlite() } = {}) {
  let isBroken = true;
  const fallback = () => {
    if (isBroken) throw new PermanentError(message);
  };
  const { receiver, flags, env } = await app({ on, handlers: { fallback } });
  await Promise.all(bodies.map((body) => receiver.receive(signedRequest(body, { secret: SECRET }))));
  await receiver.drain();
  return {
    receiver,
    env,
    text: (...args) => cli(['inbox', ...args, ...flags], env),
    json: (...args) => cliJson(['inbox', ...args, ...flags], env),
    fix() {
      isBroken = false;
    },
  };
}
