// Removes the outputs of deleted sources, which neither tsc nor turbo's cache does.
// Emptying dist before each build would break whatever is running from it.
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { packages } from './workspace.mjs';

for (const { folder } of packages) {
  for (const output of readdirSync(join(folder, 'dist'), { recursive: true })) {
    const [, stem] = output.match(/^(?:(?:esm|cjs)[\\/])?(.+)\.(?:js|d\.ts)$/) ?? [];
    if (!stem) continue;
    // A declaration in src stands for a module that the package's own script writes.
    const hasSource = ['.ts', '.d.ts'].some((suffix) => existsSync(join(folder, 'src', stem + suffix)));
    if (!hasSource) rmSync(join(folder, 'dist', output));
  }
}
