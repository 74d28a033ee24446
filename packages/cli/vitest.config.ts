import { defineProject } from 'vitest/config';
import { PATIENCE } from '../../vitest.shared.ts';

// The command runs from its source, in a process that loads the other packages as they were built.
export default defineProject({
  test: { ...PATIENCE, server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } } },
});
