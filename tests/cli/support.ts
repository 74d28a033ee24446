import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { createReceiver } from '@org/sume-core';
import { memoryStore } from '@org/sume-testing';
import { onTestFinished } from 'vitest';
import { freshStore, scratchPath } from '../support/stores.ts';

export const BIN = fileURLToPath(new URL('node_modules/@org/sume-cli/bin/sume-webhooks.js', import.meta.url));
export const SECRET = 'cli-test-secret';

/** Starts the built command with none of this machine's environment. */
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

/** A receiver that works only when drained. With a `kind`, `flags` and `env` point the command at its store. */
export async function app({ kind, ...options } = {}) {
  const { store, name, location } = kind ? freshStore(kind) : { store: memoryStore() };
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
