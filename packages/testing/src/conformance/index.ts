import type { Store, StoreSession } from '@org/sume-core/store';
import { claiming } from './claiming.js';
import { expecting } from './expecting.js';
import { inserting } from './inserting.js';
import { operating } from './operating.js';
import { Probe } from './probe.js';

/**
 * Registers the tests that every store must pass, with any runner's `test`. Each case uses a
 * receiver name of its own, so one database can serve them all.
 */
export function storeConformance(
  test: (title: string, run: () => Promise<void>) => unknown,
  createStore: () => Store | Promise<Store>,
): void {
  for (const [title, run] of Object.entries({ ...inserting, ...claiming, ...expecting, ...operating })) {
    test(title, async () => {
      const opened: StoreSession[] = [];
      try {
        await run(await Probe.open(await createStore(), opened));
      } finally {
        await Promise.all(opened.map((session) => session.close()));
      }
    });
  }
}
