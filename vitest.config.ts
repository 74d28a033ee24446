import { configDefaults, defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['packages/*/test/**/*.test.ts', 'tests/**/*.test.ts'],
    // These need a registry and take minutes: `pnpm test:install`.
    exclude: [...configDefaults.exclude, 'tests/install/**'],
    globalSetup: 'tests/support/global-setup.ts',
    testTimeout: 30_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 10_000, interval: 10 } },
    // Tests load the built packages the way an app does: through Node, one copy of each.
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
  },
});
