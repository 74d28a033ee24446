import { expect, vi } from 'vitest';
import { setUp } from './rig.ts';

export const HOUR = 3_600_000;
export const all = { since: 0, backfill: true, match: () => true };
export const discovering = (discover = {}) => ({ reconcile: { discover: { ...all, ...discover } } });
export const keysOf = (items) => items.map(({ key }) => key).sort();
export const lists = (sume) => sume.requests.filter(({ path }) => path.startsWith('/v1/jobs?'));

/** Starts the fake's clock a day back, so that hours can pass on it and still be in the store's past. */
export async function setUpYesterday(kind, options) {
  const now = vi.spyOn(Date, 'now').mockReturnValueOnce(Date.now() - 24 * HOUR);
  const rig = await setUp(kind, options).finally(() => now.mockRestore());
  expect(Date.now() - rig.sume.now()).toBeGreaterThan(23 * HOUR);
  return rig;
}

/** Old jobs that had no webhook: they fill pages, and are never taken. */
export const pad = (sume, count) =>
  Array.from({ length: count }, () => sume.submitJob({ webhook_url: null }));
