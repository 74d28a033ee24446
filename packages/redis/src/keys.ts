import { STATES } from '@org/sume-core/store';

/** In the order in which the scripts read KEYS. */
export const SINGLE_KEYS = ['rows', 'bodies', 'adoptable', 'hours', 'bookmark', 'version'] as const;

/** Every key of one receiver. The braces keep them in one Cluster slot. */
export function keysOf(prefix: string, name: string): string[] {
  const indexes = STATES.flatMap((state) => [`received:${state}`, `due:${state}`]);
  return [...SINGLE_KEYS, ...indexes].map((key) => `${prefix}:{${name}}:${key}`);
}

export const channelOf = (prefix: string, name: string): string => `${prefix}:{${name}}:wake`;
