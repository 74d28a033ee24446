import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    testTimeout: 30_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 10_000, interval: 10 } },
    // The other packages load the way they do in an app: through Node, one copy of each.
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
  },
});
