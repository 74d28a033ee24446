import { createReceiver, type Receiver } from '@org/sume-core';
import { sqliteStore } from '@org/sume-sqlite';
import { dataPath } from './data';
import { saveResult } from './results';

let receiver: Receiver | undefined;

/** Made on first use, because `next build` loads this module with no secrets. */
export function getReceiver(): Receiver {
  receiver ??= createReceiver({
    secret: process.env.SUME_WEBHOOK_SECRET,
    store: sqliteStore(dataPath('sume.db')),
    // A worker would outlive an edit under `next dev`, and go on running the old handlers.
    worker: false,
    handlers: { job: saveResult },
  });
  return receiver;
}
