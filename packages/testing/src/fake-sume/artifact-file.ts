import { createHash, randomUUID } from 'node:crypto';
import type { Artifact } from '@org/sume-core';
import { artifact } from '../builders.js';

/** Every artifact is this one-pixel image. */
export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGMwaHgAAAJ0AZEUfbLhAAAAAElFTkSuQmCC',
  'base64',
);

/** The path is invented: Sume serves files from another host. */
export function servedArtifact(baseUrl: string): Artifact {
  const id = `artifact_${randomUUID()}`;
  const checksum_sha256 = createHash('sha256').update(PNG).digest('hex');
  const url = `${baseUrl}/fake/files/${id}.png`;
  return artifact({ id, url, size_bytes: PNG.length, width: 1, height: 1, checksum_sha256 });
}
