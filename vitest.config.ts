import { configDefaults, defineConfig } from 'vitest/config';
import { inWorkspace, PATIENCE } from './vitest.shared.ts';

export default defineConfig({
  test: {
    // Most tests wait on sockets, timers and other processes, so more run at once than there are cores.
    maxWorkers: 4,
    projects: [
      'packages/*/vitest.config.ts',
      {
        resolve: { alias: { '#stores': inWorkspace('tests/support/stores.ts') } },
        test: {
          ...PATIENCE,
          name: 'workspace',
          include: ['tests/**/*.test.ts', 'packages/core/test/stores/*.test.ts'],
          // These need a registry and take minutes: `pnpm test:install`.
          exclude: [...configDefaults.exclude, 'tests/install/**'],
          globalSetup: 'tests/support/global-setup.ts',
          // These load the built packages the way an app does: through Node, one copy of each.
          server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
        },
      },
    ],
  },
});
