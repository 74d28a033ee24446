import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { inject } from 'vitest';
import { has } from './binaries.ts';
import { openStore } from './open-store.mjs';

/** The kinds of store that can run on this machine. */
export const STORES = (['sqlite', 'postgres', 'redis'] as const).filter(
  (kind) => kind === 'sqlite' || has(kind),
);

/** A path that nothing has used, in a folder that is removed after the run. */
export const scratchPath = (name = 'sume.db') => join(inject('shared').folder, randomUUID(), name);

/** An empty inbox. The servers are shared, so `name` must be passed to the receiver. */
export function freshStore(kind: (typeof STORES)[number]) {
  const location = kind === 'sqlite' ? scratchPath() : inject('shared')[kind];
  return { kind, location, name: `test-${randomUUID()}`, store: openStore({ kind, location }) };
}
