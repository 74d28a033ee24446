import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { jobCompleted, signedRequest } from '@org/sume-testing';
import { expect, inject, onTestFinished } from 'vitest';
import { freePort } from '../../support/server-process.ts';
import { firstExample } from './checkout.ts';
import { findNode, managerFolder, offerSqliteBuildFor24 } from './programs.ts';
import { sh, userEnv } from './shell.ts';

const secret = 'a secret for tests';

const ADD = {
  npm: 'npm install --strict-peer-deps',
  pnpm: 'npx -y pnpm add --strict-peer-dependencies --allow-build=better-sqlite3',
};

/** A user's folder, outside the checkout. */
export class App {
  readonly dir: string;
  readonly env: Record<string, string>;
  readonly port: number;
  /** The command that `start` gives its file to. */
  runtime = ['node'];
  /** Ends the process that `start` began. */
  stop = async () => {};

  private constructor(node: 20 | 24 | undefined, port: number) {
    const { folder, env } = inject('install');
    const parent = mkdtempSync(join(folder, 'user-'));
    onTestFinished(() => rmSync(parent, { recursive: true, force: true }));
    this.dir = join(parent, 'my-app');
    this.port = port;
    this.env = { ...env, PATH: dirname(findNode(node)) + delimiter + userEnv.PATH, PORT: `${port}` };
    mkdirSync(this.dir);
    if (node === 24) offerSqliteBuildFor24(folder);
  }

  static async empty(node?: 20 | 24) {
    return new App(node, await freePort());
  }

  /** With a package.json and the tarballs. */
  static async create({ node, type = 'commonjs' }: { node?: 20 | 24; type?: string } = {}) {
    const app = await App.empty(node);
    app.write('package.json', {
      name: 'my-app',
      private: true,
      type,
      allowScripts: { 'better-sqlite3': true },
    });
    cpSync(inject('install').vendor, join(app.dir, 'vendor'), { recursive: true });
    return app;
  }

  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  /** Puts a package manager on PATH, and runs the app as its users do. */
  use(manager: string) {
    this.env.PATH = managerFolder(manager) + delimiter + this.env.PATH;
    if (manager === 'yarn') this.runtime = ['yarn', 'node'];
  }

  sh(script: string, env = {}) {
    return sh(script, this.dir, { ...this.env, SUME_WEBHOOK_SECRET: secret, ...env });
  }

  /** Installs core and `ours` from tarballs, and `theirs` from the registry. A peer out of range fails. */
  install(ours: string, theirs: string, manager = 'npm') {
    const tarballs = ['core', ...ours.split(' ')].map((name) => `./vendor/sume-${name}.tgz`);
    return this.sh(`${ADD[manager]} ${tarballs.join(' ')} ${theirs}`);
  }

  write(file: string, content: string | object) {
    mkdirSync(dirname(join(this.dir, file)), { recursive: true });
    writeFileSync(join(this.dir, file), typeof content === 'string' ? content : JSON.stringify(content));
  }

  addFixture(name: string) {
    cpSync(join(import.meta.dirname, '../fixtures', name), this.dir, { recursive: true });
  }

  /** The first example on a framework's page, moved to a free port on loopback. */
  addExample(framework: string, file = 'app.mjs') {
    const code = firstExample(framework)
      .replace('0.0.0.0', '127.0.0.1')
      .replace('port: 3000', `port: ${this.port}`)
      .replace('listen(3000)', `listen(${this.port}, '127.0.0.1')`);
    this.write(file, code);
  }

  /** Runs `file` until `stop` or the end of the test. Gives a function that reads all it has printed. */
  async start(file: string, env = {}) {
    await this.stop();
    const [program, ...args] = this.runtime;
    const child = spawn(program, [...args, file], {
      cwd: this.dir,
      env: { ...userEnv, ...this.env, SUME_WEBHOOK_SECRET: secret, ...env },
      // In a group of its own, so that what Yarn or Next.js starts ends with it.
      detached: true,
    });
    const closed = once(child, 'close');
    this.stop = async () => {
      if (child.exitCode === null && !child.signalCode) process.kill(-child.pid, 'SIGKILL');
      await closed;
    };
    onTestFinished(this.stop);
    let output = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
    const probe = () => fetch(this.url).catch(() => child.exitCode !== null || child.signalCode !== null);
    await expect.poll(probe).toBeTruthy();
    if (child.exitCode !== null || child.signalCode)
      throw new Error(`${file} ended: ${await closed}\n${output}`);
    return () => output;
  }

  /** Sends a delivery, which must be stored. Gives its job's id. */
  async deliver(output: () => string) {
    const id = `job_${randomUUID()}`;
    const response = await fetch(
      `${this.url}/webhooks/sume`,
      signedRequest(jobCompleted({ id }), { secret }),
    );
    expect(await response.text(), output()).toBe('{"result":"stored"}');
    return id;
  }

  /** Starts `file` and sends it a delivery, whose id its handler must print. Gives that id. */
  async expectHandled(file = 'app.mjs', env = {}) {
    const output = await this.start(file, env);
    const id = await this.deliver(output);
    // The receiver's own log names the event by its key, `job:<id>`.
    await expect.poll(output).toMatch(new RegExp(`(^|"job":")${id}`, 'm'));
    return id;
  }
}
