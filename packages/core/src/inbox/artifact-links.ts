import { isRecord } from '../support/check.js';
import type { InboxEntry } from './entry.js';

const MAX_LINKS = 100;

export interface ArtifactLink {
  /** Such as `image, poster`. */
  label: string;
  url: string;
}

/** A body is not validated, so only the artifacts that have a web address are taken. */
export function artifactLinks({ event }: InboxEntry): ArtifactLink[] {
  const artifacts: unknown[] = event?.family === 'job' ? event.artifacts.slice(0, MAX_LINKS) : [];
  return artifacts.filter(isRecord).flatMap(({ type, stage, url }) => {
    if (typeof url !== 'string' || !/^https?:\/\//i.test(url)) return [];
    const label = [type, stage].filter((word) => typeof word === 'string').join(', ');
    return { label: label || 'file', url };
  });
}
