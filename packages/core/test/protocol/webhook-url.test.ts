import { checkWebhookUrl } from '@org/sume-core';
import { expect, test } from 'vitest';

// These are only read as text: nothing is resolved or contacted.
const codes = (url) => checkWebhookUrl(url).problems.map((problem) => problem.code);

test.each([
  'https://hooks.example.com:8443/webhooks/sume?app=1',
  'https://bücher.example/',
  'https://localhost.example.com/',
  'https://172.32.0.1/',
  'https://[2001:db8::1]/',
  new URL('https://example.com'),
])('%s is allowed', (url) => {
  expect(checkWebhookUrl(url)).toEqual({ ok: true, problems: [] });
});

test.each([
  ...['localhost', 'LOCALHOST.', 'app.localhost', 'web', 'db.internal', 'printer.local', 'nas.home.arpa'],
  ...['127.0.0.1', '127.1', '2130706433', '0x7f.1', '0.0.0.0', '10.1.2.3', '172.31.0.1', '192.168.0.1'],
  ...['169.254.1.1', '100.64.0.1', '224.0.0.1', '255.255.255.255'],
  ...['[::1]', '[::]', '[fd00::1]', '[fe80::1]', '[::ffff:10.0.0.1]'],
])('%s is not public', (host) => {
  expect(codes(`https://${host}/hook`)).toEqual(['url_not_public']);
});

test('2,048 characters is the limit', () => {
  expect(codes('https://example.com/'.padEnd(2048, 'a'))).toEqual([]);
  expect(codes('https://example.com/'.padEnd(2049, 'a'))).toEqual(['url_too_long']);
});

test.each(['', '/webhooks/sume', 'example.com/hook', 'https://', undefined])('%j is malformed', (url) => {
  expect(codes(url)).toEqual(['url_malformed']);
});

test('every broken rule is listed, and the password is not', () => {
  const url = 'http://user:hunter2@localhost/';
  expect(codes(url)).toEqual(['url_not_https', 'url_has_credentials', 'url_not_public']);
  expect(JSON.stringify(checkWebhookUrl(url))).not.toContain('hunter2');
});

test('a host with an accent is still allowed once the code is hot', () => {
  const verdicts = new Set(Array.from({ length: 30_000 }, () => checkWebhookUrl('https://é.example/').ok));
  expect([...verdicts]).toEqual([true]);
});
