import { fileURLToPath } from 'node:url';
import { defineProject } from 'vitest/config';

export const inWorkspace = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export const PATIENCE = {
  testTimeout: 30_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 10_000, interval: 10 } },
};

/** The tests in one package's folder. They read the source, so they need no build, and they start no server. */
export const packageTests = defineProject({
  resolve: {
    alias: [
      { find: /^@org\/sume-core\/(\w+)$/, replacement: inWorkspace('packages/core/src/$1.ts') },
      { find: /^@org\/sume-(core|testing)$/, replacement: inWorkspace('packages/$1/src/index.ts') },
      { find: '#stores', replacement: inWorkspace('packages/core/test/support/stores.ts') },
    ],
  },
  // One copy of the source serves all of a worker's files, which would otherwise each load it again.
  test: { ...PATIENCE, include: ['test/**/*.test.ts'], isolate: false },
});
