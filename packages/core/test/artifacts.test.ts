import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough, Writable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { inspect } from 'node:util';
import { gzipSync } from 'node:zlib';
import { saveArtifact } from '@org/sume-core';
import { expect, onTestFinished, test, vi } from 'vitest';

const BYTES = randomBytes(300_000);
const HALF = BYTES.subarray(0, 150_000);
const CHECKSUM = createHash('sha256').update(BYTES).digest('hex');
const UNCHECKED = { size_bytes: null, checksum_sha256: null };

async function setUp(answer = (response) => response.end(BYTES)) {
  const server = createServer((request, response) => answer(response, request)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const folder = await mkdtemp(join(tmpdir(), 'sume-artifacts-'));
  onTestFinished(async () => {
    vi.useRealTimers();
    vi.unstubAllEnvs();
    server.close().closeAllConnections();
    await rm(folder, { recursive: true });
  });
  const url = `http://127.0.0.1:${server.address().port}/file?token=hidden`;
  const artifact = { url, size_bytes: BYTES.length, checksum_sha256: CHECKSUM };
  return { server, folder, path: join(folder, 'file'), artifact };
}

const gzipped = (response) => response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(BYTES));
const redirected = (response, { url }) =>
  url === '/moved' ? response.end(BYTES) : response.writeHead(302, { location: '/moved' }).end();
const cut = (headers) => (response) =>
  response.writeHead(200, headers).write(HALF, () => response.socket.end());

test.each([
  ['a plain download', undefined, {}],
  ['a compressed transfer', gzipped, {}],
  ['a redirect', redirected, {}],
  ['an upper-case checksum', undefined, { checksum_sha256: CHECKSUM.toUpperCase() }],
  ['an artifact with no size or checksum', undefined, UNCHECKED],
])('%s is saved in a new folder', async (_what, answer, fields) => {
  const { folder, artifact } = await setUp(answer);
  await saveArtifact({ ...artifact, ...fields }, join(folder, 'a/b/file'));
  expect(BYTES.equals(await readFile(join(folder, 'a/b/file')))).toBe(true);
  expect(await readdir(join(folder, 'a/b'))).toEqual(['file']);
});

test.each([
  ['a short file', (response) => response.end(HALF), { checksum_sha256: null }, 'artifact_corrupt'],
  ['other bytes', (response) => response.end(randomBytes(BYTES.length)), {}, 'artifact_corrupt'],
  ['a long file that never ends', (response) => response.write(BYTES), { size_bytes: 9 }, 'artifact_corrupt'],
  ['a cut chunked transfer', cut({}), UNCHECKED, 'artifact_unavailable'],
  [
    'a cut transfer of known length',
    cut({ 'content-length': BYTES.length }),
    UNCHECKED,
    'artifact_unavailable',
  ],
  ['a 404', (response) => response.writeHead(404).end('gone'), UNCHECKED, 'artifact_unavailable'],
  ['a 206', (response) => response.writeHead(206).end(HALF), UNCHECKED, 'artifact_unavailable'],
  ['a data: URL', undefined, { url: 'data:,hidden' }, 'url_not_allowed'],
  ['a URL that does not parse', undefined, { url: '/file?token=hidden' }, 'url_not_allowed'],
])(
  '%s is an error without the query, and leaves the folder as it was',
  async (_what, answer, fields, code) => {
    const { folder, path, artifact } = await setUp(answer);
    await writeFile(path, 'old');
    const error = await saveArtifact({ ...artifact, ...fields }, path).catch((thrown) => thrown);
    expect(error.code).toBe(code);
    expect(inspect(error, { depth: null })).not.toContain('hidden');
    expect([await readdir(folder), await readFile(path, 'utf8')]).toEqual([['file'], 'old']);
  },
);

test('an abort closes the connection, rejects with its reason and leaves no file', async () => {
  const { server, folder, path, artifact } = await setUp((response) => response.write(HALF));
  const controller = new AbortController();
  const saving = saveArtifact(artifact, path, { signal: controller.signal }).catch((thrown) => thrown);
  const [, response] = await once(server, 'request');
  expect(await readdir(folder)).toEqual([expect.stringMatching(/\.part$/)]);
  controller.abort('stop');
  expect((await Promise.all([saving, once(response, 'close')]))[0]).toBe('stop');
  await expect(saveArtifact(artifact, path, { signal: controller.signal })).rejects.toBe('stop');
  expect(await readdir(folder)).toEqual([]);
});

test.each([
  ['before its headers', () => {}],
  ['in its body', (response) => response.write(HALF)],
])('a download that stalls %s ends', async (_when, answer) => {
  const { server, folder, path, artifact } = await setUp(answer);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const saving = saveArtifact(artifact, path).catch((thrown) => thrown);
  await once(server, 'request');
  const ticking = setInterval(() => vi.advanceTimersByTime(10_000), 20);
  onTestFinished(() => clearInterval(ticking));
  expect((await saving).message).toContain('nothing came for 30 s');
  expect(await readdir(folder)).toEqual([]);
});

test('a stream gets the file and is ended, and no API key is sent', async () => {
  vi.stubEnv('SUME_API_KEY', 'the-api-key');
  const { server, artifact } = await setUp();
  const stream = new PassThrough();
  const [[request], bytes] = await Promise.all([
    once(server, 'request'),
    buffer(stream),
    saveArtifact(artifact, stream),
  ]);
  expect(BYTES.equals(bytes)).toBe(true);
  expect(request.rawHeaders.join()).not.toMatch(/authorization|api-key/i);
});

test('a stream never gets all of a corrupt file, and is destroyed', async () => {
  const { artifact } = await setUp();
  let received = 0;
  const stream = new PassThrough().on('data', (chunk) => {
    received += chunk.length;
  });
  await expect(saveArtifact({ ...artifact, checksum_sha256: '0'.repeat(64) }, stream)).rejects.toThrow(
    'checksum',
  );
  expect(received).toBeLessThan(BYTES.length);
  expect([stream.destroyed, stream.writableEnded]).toEqual([true, false]);
});

test("a destination's own error is passed on, and the download stops", async () => {
  const { server, artifact } = await setUp((response) => response.write(BYTES));
  const closed = once(server, 'request').then(([, response]) => once(response, 'close'));
  const full = new Writable({ write: (_chunk, _encoding, done) => done(new Error('disk full')) });
  await expect(saveArtifact(artifact, full)).rejects.toThrow(/^disk full$/);
  await closed;
});

test('a missing artifact or destination is named', async () => {
  const { artifact, path } = await setUp();
  await expect(saveArtifact(undefined, path)).rejects.toThrow('event.artifacts');
  await expect(saveArtifact(artifact, '')).rejects.toThrow('a file path or a writable stream');
});

test('a save removes what an earlier one of the same path left, and neither spoils the file', async () => {
  let finishFirst: () => void;
  const { folder, path, artifact } = await setUp((response) => {
    if (finishFirst) return response.end(BYTES);
    finishFirst = () => response.end(BYTES.subarray(HALF.length));
    response.write(HALF);
  });
  const first = saveArtifact(artifact, path);
  await expect.poll(() => finishFirst).toBeDefined();
  await saveArtifact(artifact, path);
  expect(await readdir(folder)).toEqual(['file']);
  finishFirst();
  await first;
  expect([await readdir(folder), BYTES.equals(await readFile(path))]).toEqual([['file'], true]);
});
