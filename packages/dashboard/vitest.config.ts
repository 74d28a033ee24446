import { mergeConfig } from 'vitest/config';
import { packageTests } from '../../vitest.shared.ts';

// Each file starts and closes a browser of its own.
export default mergeConfig(packageTests, { test: { isolate: true } });
