import { describe, expect, test } from 'vitest';
import { readPage } from '../docs/markdown.ts';
import { App } from './support/app.ts';

/** The manual's first test of a handler, as a test that runs under the runner's fake timers. */
function underFakeTimers(from, runner) {
  const { code } = readPage('docs/testing.md').blocks.find((block) => block.code.includes('.drain('));
  const imports = /^import [^;]+;$/gm;
  return `import { test, ${runner} } from '${from}';
    ${code.match(imports).join('\n')}
    test('the sample finishes', async () => {
      ${runner}.useFakeTimers();
      ${code.replace(imports, '')}
    }, 30_000);`;
}

test('a CommonJS Nest app passes its tests under Jest, with real and with fake timers', {
  tags: ['ci'],
}, async () => {
  const app = await App.create();
  const nest = '@nestjs/{common,core,platform-express,testing}@11 reflect-metadata rxjs@7';
  await app.install(
    'nest sqlite testing',
    `${nest} better-sqlite3@12 jest@30 ts-jest@29 typescript@5 @types/node@20`,
  );
  app.addFixture('nest');
  app.addFixture('jest');
  app.addExample('nest', 'src/app.module.ts');
  app.write('src/timers.spec.ts', underFakeTimers('@jest/globals', 'jest'));
  expect(await app.sh('npx jest --preset ts-jest --no-cache --runInBand 2>&1')).toContain('2 passed');
});

test('an ES module app passes its tests under Vitest, with real and with fake timers', async () => {
  const app = await App.create({ type: 'module' });
  await app.install('fastify sqlite testing', 'fastify better-sqlite3@12 vitest@4');
  app.addFixture('vitest');
  app.write('timers.test.ts', underFakeTimers('vitest', 'vi'));
  expect(await app.sh('npx vitest run')).toContain('2 passed');
});

test('require and import give the same classes, and require gives a Fastify plugin', {
  tags: ['ci'],
}, async () => {
  const app = await App.create();
  await app.install('fastify testing', 'fastify');
  app.write(
    'app.cjs',
    `const app = require('fastify')();
    const store = require('@org/sume-testing').memoryStore();
    app.register(require('@org/sume-fastify'), { secret: 'secret', store }).ready().then(async () => {
      const { PermanentError } = await import('@org/sume-core');
      console.log(PermanentError === require('@org/sume-fastify').PermanentError, app.sume.name);
      await app.close();
    });`,
  );
  expect(await app.sh('node app.cjs')).toBe('true default');
});

test('the command line reads the inbox of the app that it is installed in', { tags: ['ci'] }, async () => {
  const app = await App.create();
  await app.install('koa sqlite cli dashboard testing', 'koa better-sqlite3@12');
  app.addExample('koa');
  const id = await app.expectHandled();
  expect(await app.sh('npx --no sume-webhooks inbox list --store data/sume.db')).toContain(id);
});

describe("every package's types check with skipLibCheck off, as ES modules and as CommonJS", () => {
  // The types of newer pg-protocol releases need a newer TypeScript than ours do.
  for (const tools of [
    'typescript@5.4 fastify@5.0.0 @types/node@20 pg@8.15.0 pg-protocol@1.9',
    'typescript@5 fastify @types/node@20',
    'typescript@6 fastify @types/node@24',
    'typescript@7 fastify @types/node@24',
  ]) {
    test(tools, { tags: tools.startsWith('typescript@5 ') ? ['ci'] : [] }, async () => {
      const app = await App.create();
      const ours = 'fastify nest koa express sqlite postgres redis dashboard testing';
      await app.install(ours, `${tools} @nestjs/{common,core}@11 better-sqlite3@12`);
      app.addFixture('types');
      await app.sh('cp app.ts app.mts');
      const tsc = 'npx tsc --noEmit --strict --target es2022 --types node';
      expect(await app.sh(`${tsc} --module node16 app.ts app.mts`)).toBe('');
    });
  }
});
