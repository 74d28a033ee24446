// What `#stores` is in this package's own run. The workspace's run gives the same suites the real stores.
import { memoryStore } from '@org/sume-testing';

export const STORES = ['memory'];

export const freshStore = (kind: string) => ({
  kind,
  name: `test-${crypto.randomUUID()}`,
  store: memoryStore(),
});
