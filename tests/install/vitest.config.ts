import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    root: import.meta.dirname,
    include: ['*.test.ts'],
    globalSetup: ['../support/global-setup.ts', 'support/global-setup.ts'],
    tags: [{ name: 'ci', description: 'Enough to catch a broken package.' }],
    reporters: 'verbose',
    // Each test keeps one core busy at most.
    maxWorkers: '100%',
    // A few tests compile SQLite.
    testTimeout: 600_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 30_000, interval: 50 } },
  },
});
