import { signedRequest } from '@org/sume-testing';
import { expect, test } from 'vitest';
import { cli, cliJson, SECRET, saved } from './support.ts';

const BODY = '{"event":"job.completed","job_id":"é 🎬","n":1.0}';
const { headers } = signedRequest(BODY, { secret: SECRET, timestamp: 1_700_000_000 });
const HEAD = Object.entries(headers).map((pair) => pair.join(': '));
const LENGTH = `Content-Length: ${Buffer.byteLength(BODY)}`;

const capture = (head = HEAD, body = BODY) =>
  ['POST /webhooks/sume HTTP/1.1', ...head, '', body].join('\r\n');
const verify = (content, flags = [], env = {}) => cliJson(['verify', saved(content), ...flags], env);

test.each([
  ['as it came', capture()],
  ['as an editor saves it', `\uFEFF${capture([...HEAD, LENGTH]).replaceAll('\r\n', '\n')}\n`],
])('an old capture verifies %s', async (_, content) => {
  expect(await verify(content)).toMatchObject({ exit: 0, code: 'verified' });
});

test('the window is checked against the time of arrival', async () => {
  expect((await verify(capture(), ['--at', '2023-11-14T22:18:20Z'])).code).toBe('verified');
  expect(await verify(capture(), ['--at', '2023-11-14T22:18:21Z'])).toMatchObject({
    exit: 1,
    message: expect.stringContaining('301 s behind'),
  });
});

test('a body on stdin verifies under the previous secret', async () => {
  const flags = ['--signature', headers['x-sume-webhook-signature'], '--timestamp', '1700000000'];
  const env = { SUME_WEBHOOK_SECRET: 'newer', SUME_WEBHOOK_SECRET_PREVIOUS: SECRET };
  expect((await cli(['verify', '-', ...flags], env, BODY)).code).toBe(0);
});

test.each([
  ['final newline', capture(HEAD, `${BODY}\n`), {}],
  ['JSON was reformatted', capture(HEAD, BODY.replaceAll(',', ',\r\n  ')), {}],
  ['Content-Length says', capture([...HEAD, LENGTH], BODY.slice(0, -5)), {}],
  ['accents', capture(HEAD, BODY.normalize('NFD')), {}],
  ['not a JSON object', capture(HEAD, `// note\n${BODY}`), {}],
  ['header is missing', capture(HEAD.slice(0, 2)), {}],
  ['matches no secret', capture(), { SUME_WEBHOOK_SECRET: 'another' }],
  ['API key', capture(), { SUME_WEBHOOK_SECRET: 'sume_live_x' }],
  ['quotes', capture(), { SUME_WEBHOOK_SECRET: `"${SECRET}"` }],
  ['never expanded', capture(), { SUME_WEBHOOK_SECRET: `\${SECRET}` }],
])('names the cause: %s', async (cause, content, env) => {
  expect(await verify(content, [], env)).toMatchObject({ exit: 1, message: expect.stringContaining(cause) });
});
