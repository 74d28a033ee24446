import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';

export const ORMS = ['prisma', 'drizzle', 'drizzle-postgres-js', 'typeorm', 'kysely', 'knex', 'pg'];

const here = import.meta.dirname;
const page = readFileSync(join(here, '../../docs/exactly-once.md'), 'utf8');
const blocks = Object.fromEntries(
  [...page.matchAll(/^```ts (\w+)\n(.*?)^```/gms)].map((match) => match.slice(1)),
);

const compilerOptions = {
  target: 'es2023',
  module: 'nodenext',
  types: ['node'],
  strict: true,
  skipLibCheck: true,
  rootDir: '.',
  outDir: 'dist',
};

const run = (file: string, args: string[], options: object) =>
  promisify(execFile)(file, args, options).catch(({ stdout, stderr }) => {
    throw new Error(stdout + stderr);
  });

/** Puts the page's code beside each app's `db.ts`, and compiles it all. Returns the folder. */
export async function buildApps() {
  // Here imports resolve, and neither git nor the linter looks.
  const cwd = mkdtempSync(join(here, 'node_modules/.apps-'));
  cpSync(join(here, 'apps'), cwd, { recursive: true });
  for (const orm of ORMS) {
    writeFileSync(join(cwd, orm, 'give-back.ts'), blocks[orm.replace(/-.*/, '')]);
    writeFileSync(join(cwd, orm, 'receiver.ts'), blocks.receiver);
  }
  writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(cwd, 'tsconfig.json'), JSON.stringify({ compilerOptions, include: ['**/*.ts'] }));
  const prisma = createRequire(import.meta.url).resolve('prisma/build/index.js');
  // Prisma then downloads nothing, and reports nothing.
  const env = { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: '/bin/true', CHECKPOINT_DISABLE: '1' };
  await run(process.execPath, [prisma, 'generate', '--schema', 'prisma/schema.prisma'], { cwd, env });
  await run(join(here, '../../node_modules/.bin/tsc'), [], { cwd });
  return cwd;
}

/** Loads a copy of an app, as if it had been started with these variables. */
export async function loadApp(folder: string, orm: string, variables: Record<string, string>) {
  const copy = join(folder, 'dist', `${orm}-${randomUUID()}`);
  cpSync(join(folder, 'dist', orm), copy, { recursive: true });
  Object.assign(process.env, variables);
  const load = (file: string) => import(pathToFileURL(join(copy, file)).href);
  return { ...(await load('db.js')), ...(await load('give-back.js')), ...(await load('receiver.js')) };
}
