import type { SqliteStore } from '@org/sume-sqlite';

declare module '@org/sume-core' {
  interface Register {
    meta: { orderId: number };
    store: SqliteStore;
  }
}
