import { createHash, randomUUID } from 'node:crypto';
import type { Artifact } from '@org/sume-core';
import { artifact } from '../builders.js';

function file(contentType: string, bytes: Buffer) {
  return { contentType, bytes, checksum: createHash('sha256').update(bytes).digest('hex') };
}

/** Invented: two images of one pixel, and the header of a video with no frames. */
const FILES = {
  png: file(
    'image/png',
    Buffer.from(
      'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGMwaHgAAAJ0AZEUfbLhAAAAAElFTkSuQmCC',
      'base64',
    ),
  ),
  jpg: file(
    'image/jpeg',
    Buffer.from(
      `ffd8ffdb004300${'01'.repeat(64)}ffc0000b080001000101011100` +
        `ffc400140001${'00'.repeat(16)}ffc400141001${'00'.repeat(16)}ffda0008010100003f003fffd9`,
      'hex',
    ),
  ),
  mp4: file('video/mp4', Buffer.from('\0\0\0\x14ftypisom\0\0\0\0isom')),
};

/** The path is invented: Sume serves files from another host. */
function served(baseUrl: string, extension: keyof typeof FILES, fields?: Partial<Artifact>): Artifact {
  const id = `artifact_${randomUUID()}`;
  const { contentType, bytes, checksum } = FILES[extension];
  return artifact({
    id,
    url: `${baseUrl}/fake/files/${id}.${extension}`,
    content_type: contentType,
    size_bytes: bytes.length,
    width: 1,
    height: 1,
    checksum_sha256: checksum,
    ...fields,
  });
}

export function servedArtifacts(baseUrl: string, type: string): Artifact[] {
  if (type !== 'video_generation') return [served(baseUrl, 'png')];
  return [
    served(baseUrl, 'mp4', { type: 'video', duration_ms: 0 }),
    served(baseUrl, 'jpg', { stage: 'poster' }),
  ];
}

export function fileReply(pathname: string): Response | undefined {
  if (!pathname.startsWith('/fake/files/')) return undefined;
  const { bytes, contentType } = pathname.endsWith('.mp4')
    ? FILES.mp4
    : pathname.endsWith('.jpg')
      ? FILES.jpg
      : FILES.png;
  return new Response(bytes, { headers: { 'content-type': contentType } });
}
