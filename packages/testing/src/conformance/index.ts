import type { Store, StoreSession } from '@org/sume-core/store';
import { claiming } from './claiming.js';
import { expecting } from './expecting.js';
import { followUps } from './follow-ups.js';
import { inserting } from './inserting.js';
import { moving } from './moving.js';
import { Probe } from './probe.js';
import { reading } from './reading.js';
import { removing } from './removing.js';
import { sessions } from './sessions.js';
import { steps } from './steps.js';
import { submitting } from './submitting.js';
import { updating } from './updating.js';

const GROUPS = {
  insert: inserting,
  expect: expecting,
  submit: submitting,
  update: updating,
  'follow-up': followUps,
  claim: claiming,
  step: steps,
  read: reading,
  move: moving,
  remove: removing,
  session: sessions,
};

/**
 * Registers the tests that every store must pass, with any runner's `test`. Each case uses a
 * receiver name of its own, so one database can serve them all.
 */
export function storeConformance(
  test: (title: string, run: () => Promise<void>) => unknown,
  createStore: () => Store | Promise<Store>,
): void {
  for (const [group, cases] of Object.entries(GROUPS)) {
    for (const [title, run] of Object.entries(cases)) {
      test(`${group}: ${title}`, async () => {
        const opened = new Set<StoreSession>();
        try {
          await run(await Probe.open(await createStore(), opened));
        } finally {
          await Promise.all([...opened].map((session) => session.close()));
        }
      });
    }
  }
}
