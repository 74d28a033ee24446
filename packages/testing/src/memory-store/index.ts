import { SumeError } from '@org/sume-core';
import type { Store } from '@org/sume-core/store';
import { sessionOn } from './session.js';
import { Space } from './space.js';

/**
 * A store for tests. Nothing is durable, and it has no `ctx.transaction`. Its rows last as long as
 * the object, so two receivers can share it. Pass `now` to move its clock.
 */
export function memoryStore({ now = () => Date.now() }: { now?: () => number } = {}): Store<never, never> {
  const spaces = new Map<string, Space>();
  return {
    label: 'memory',
    async open({ name, create }) {
      const space = spaces.get(name) ?? (create ? new Space(now()) : undefined);
      if (!space) throw new SumeError('store_not_found', `There is no Sume inbox named "${name}".`);
      spaces.set(name, space);
      return sessionOn(space, now);
    },
  };
}
