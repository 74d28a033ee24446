import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

const PARTS = ['common', 'core', 'testing', 'microservices', 'platform-express', 'platform-fastify'].map(
  (part) => `@nestjs/${part}`,
);
const installed = (name) => realpathSync(join(import.meta.dirname, '../node_modules', name));

/** Installs the CommonJS build beside an older Nest, so that its peers resolve to that version. */
function loadBeside(tree) {
  const modules = join(mkdtempSync(join(tmpdir(), 'sume-nest-')), 'node_modules');
  mkdirSync(join(modules, '@org'), { recursive: true });
  symlinkSync(join(installed(tree), '../@nestjs'), join(modules, '@nestjs'), 'junction');
  symlinkSync(join(installed(tree), '../nestjs-pino'), join(modules, 'nestjs-pino'), 'junction');
  symlinkSync(installed('@org/sume-core'), join(modules, '@org/sume-core'), 'junction');
  cpSync(join(installed('@org/sume-nest'), 'dist/cjs'), join(modules, 'adapter'), { recursive: true });
  const require = createRequire(join(modules, 'index.js'));
  const loaded = [...PARTS, 'adapter'].map((name) => require(name));
  const pino = require('nestjs-pino');
  rmSync(join(modules, '..'), { recursive: true });
  return Object.assign({ pino }, ...loaded);
}

const newest = await Promise.all([...PARTS, '@org/sume-nest'].map((name) => import(name)));

/** Everything that Nest and the adapter export, for each supported major version. */
export const NESTS = [
  { version: 10, nest: loadBeside('nest-10') },
  { version: 11, nest: loadBeside('nest-11') },
  { version: 12, nest: Object.assign({ pino: await import('nestjs-pino') }, ...newest) },
];

export const PLATFORMS = NESTS.flatMap(({ version, nest }) => [
  { name: `Nest ${version} on Express`, nest, adapter: () => new nest.ExpressAdapter() },
  { name: `Nest ${version} on Fastify`, nest, adapter: () => new nest.FastifyAdapter() },
]);

export function moduleOf(nest, metadata) {
  @nest.Module(metadata)
  class AppModule {}
  return AppModule;
}

export const QUIET = { logger: false, abortOnError: false, forceCloseConnections: true };

/** Boots an app the way `main.ts` does; `main` is what that file does before `listen`. */
export async function bootNest({ nest, adapter }, metadata, { options, main } = {}) {
  const app = await nest.NestFactory.create(moduleOf(nest, metadata), adapter(), { ...QUIET, ...options });
  onTestFinished(() => app.close());
  await main?.(app);
  await app.listen(0, '127.0.0.1');
  return { app, origin: await app.getUrl() };
}

/** Boots an app that has no HTTP server. */
export async function bootContext(nest, metadata) {
  const app = await nest.NestFactory.createApplicationContext(moduleOf(nest, metadata), QUIET);
  onTestFinished(() => app.close());
  return app;
}
