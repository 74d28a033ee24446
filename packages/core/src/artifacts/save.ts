import { createHash, randomUUID } from 'node:crypto';
import { access, mkdir, open, rename, rm, rmdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { SumeError } from '../errors.js';
import type { Artifact } from '../protocol/envelope.js';
import { sha256 } from '../protocol/key.js';
import { invalidOption, knownOptions } from '../support/check.js';

export type ArtifactSource = Pick<Artifact, 'url' | 'size_bytes' | 'checksum_sha256'>;

const STALL_MS = 30_000;

/** Leaves out the query, which may hold a token. */
const named = ({ origin, pathname }: URL) => `The artifact at ${origin}${pathname}`;

/** The stall timer runs only while waiting for the server, so a slow destination cannot set it off. */
async function* download(url: URL, signal: AbortSignal): AsyncGenerator<Uint8Array> {
  const stalled = new AbortController();
  const startTimer = () => setTimeout(() => stalled.abort(), STALL_MS);
  let timer = startTimer();
  try {
    const response = await fetch(url, { signal: AbortSignal.any([signal, stalled.signal]) });
    if (response.status !== 200) throw new Error(`the server answered ${response.status}`);
    for await (const chunk of response.body ?? []) {
      clearTimeout(timer);
      yield chunk;
      timer = startTimer();
    }
  } catch (error) {
    // The error is not kept as a cause, since its fields can hold the URL.
    const { message, cause } = error as Error & { cause?: { code?: string } };
    const reason = stalled.signal.aborted
      ? `nothing came for ${STALL_MS / 1000} s`
      : (cause?.code ?? message);
    throw new SumeError('artifact_unavailable', `${named(url)} could not be downloaded: ${reason}.`);
  } finally {
    clearTimeout(timer);
  }
}

/** Holds the last chunk back until the checks pass, so that no destination gets all of a corrupt file. */
async function* verified(artifact: ArtifactSource, signal: AbortSignal): AsyncGenerator<Uint8Array> {
  const { size_bytes: size, checksum_sha256: checksum } = artifact;
  const url = URL.parse(artifact.url);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)
    throw new SumeError(
      'url_not_allowed',
      "An artifact's `url` must be http(s), with no user name or password.",
    );
  const corrupt = (problem: string) => new SumeError('artifact_corrupt', `${named(url)} ${problem}.`);
  const hash = createHash('sha256');
  let received = 0;
  let last: Uint8Array | undefined;
  for await (const chunk of download(url, signal)) {
    received += chunk.length;
    if (size != null && received > size) throw corrupt(`is longer than its \`size_bytes\` of ${size}`);
    hash.update(chunk);
    if (last) yield last;
    last = chunk;
  }
  if (size != null && received < size) throw corrupt(`ended after ${received} of ${size} bytes`);
  if (checksum && hash.digest('hex') !== checksum.toLowerCase())
    throw corrupt('does not match its `checksum_sha256`');
  if (last) yield last;
}

async function writeWhole(
  path: string,
  write: (file: NodeJS.WritableStream) => Promise<void>,
): Promise<void> {
  // Beside the file, because a rename is atomic only within one file system. The folder's name comes
  // from the file's, so that the next save also removes what a killed process left in it.
  const folder = join(dirname(path), `.sume-${sha256(basename(path)).slice(0, 16)}.part`);
  const temporary = join(folder, randomUUID());
  await mkdir(folder, { recursive: true });
  // Opened first, or an early failure could remove the file before the stream has created it.
  const file = await open(temporary, 'wx');
  try {
    await write(file.createWriteStream({ flush: true }));
    // If the temporary file is gone, another save of this path has finished and removed the folder.
    await rename(temporary, path).catch((error) =>
      error.code === 'ENOENT' ? access(path) : Promise.reject(error),
    );
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch (error) {
    await rm(temporary, { force: true });
    await rmdir(folder).catch(() => {});
    throw error;
  }
}

/**
 * Streams an artifact, and checks its `size_bytes` and `checksum_sha256` where it has them. It sends no API key.
 * A path appears whole or not at all. A stream is ended on success and destroyed on failure.
 */
export async function saveArtifact(
  artifact: ArtifactSource,
  destination: string | NodeJS.WritableStream,
  options: { signal?: AbortSignal | undefined } = {},
): Promise<void> {
  knownOptions('saveArtifact', options, ['signal']);
  if (typeof artifact?.url !== 'string')
    throw invalidOption('artifact', 'one of `event.artifacts`', artifact);
  if (!destination || (typeof destination !== 'string' && typeof destination.write !== 'function'))
    throw invalidOption('destination', 'a file path or a writable stream', destination);
  const { signal } = options;
  // `pipeline` gives its source a signal that also aborts when the destination fails. Node's types omit it.
  const source = (given?: unknown) => verified(artifact, (given as { signal: AbortSignal }).signal);
  const write = (stream: NodeJS.WritableStream) => pipeline(source, stream, { signal });
  try {
    await (typeof destination === 'string' ? writeWhole(destination, write) : write(destination));
  } catch (error) {
    throw signal?.aborted ? signal.reason : error;
  }
}
