import { randomUUID } from 'node:crypto';
import { expect, inject } from 'vitest';
import { App } from './app.ts';

export const STORES = ['sqlite', 'postgres', 'redis'];

/** What the `stores` fixture reads. With no `location`, it gets the shared server. */
export function storeEnv(store, location = store === 'sqlite' ? 'data/sume.db' : inject('shared')[store]) {
  if (!location) throw new Error(`This test needs the ${store} server's programs.`);
  return { STORE: store, LOCATION: location, NAME: randomUUID() };
}

/** An app that has every store and the dashboard. */
export async function storesApp(others, node?) {
  const app = await App.create({ node });
  await app.install(`${STORES.join(' ')} dashboard testing`, others);
  app.addFixture('stores');
  return app;
}

export async function expectConforms(app, env) {
  expect(await app.sh('node --test-reporter=tap conformance.mjs', env)).toMatch(/^# pass [1-9]/m);
  await app.expectHandled('app.mjs', env);
}
