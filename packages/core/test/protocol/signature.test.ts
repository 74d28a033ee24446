import { createHmac } from 'node:crypto';
import { sign, verifySignature } from '@org/sume-core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

const NOW = 1_700_000_000;
const HEX = 'babfa8b593140ee3160bea38210f8fea6712e1f6e073328eb52c4e965bc0ab8d';
const KNOWN = `sume-v1=${HEX}`;
const WRONG = `sume-v1=${'0'.repeat(64)}`;
const seeded = { seed: 20_260_101, numRuns: 300 };

const headersOf = (signature, timestamp = `${NOW}`) => ({
  'x-sume-webhook-signature': signature,
  'x-sume-webhook-timestamp': timestamp,
});
const verify = (options = {}) =>
  verifySignature({
    secret: 's3cret',
    body: 'hello',
    headers: headersOf(KNOWN),
    nowMs: NOW * 1000,
    ...options,
  });
const verdict = (options) => verify(options).code ?? 'ok';

describe('the digest', () => {
  test("signs and verifies Sume's known answer", () => {
    expect(sign({ secret: 's3cret', timestamp: NOW, body: 'hello' })).toBe(KNOWN);
    expect(verify()).toEqual({ ok: true, timestamp: NOW });
  });

  test.each(['whsec_c2VjcmV0', 'c2VjcmV0', 'sécret🔑'])(
    'uses the UTF-8 bytes of %s as they are',
    (secret) => {
      const hex = createHmac('sha256', Buffer.from(secret)).update(`${NOW}.hello`).digest('hex');
      expect(verdict({ secret, headers: headersOf(`sume-v1=${hex}`) })).toBe('ok');
    },
  );

  test('covers the timestamp and a byte order mark', () => {
    expect(verdict({ headers: headersOf(KNOWN, `${NOW + 1}`) })).toBe('signature_mismatch');
    expect(verdict({ body: '\uFEFFhello' })).toBe('signature_mismatch');
  });

  test('any bytes verify, and none do once a bit is flipped', () => {
    const property = fc.property(fc.uint8Array({ minLength: 1 }), fc.nat(), (body, at) => {
      const headers = headersOf(sign({ secret: 's3cret', timestamp: NOW, body }));
      expect(verdict({ headers, body })).toBe('ok');
      body[at % body.length] ^= 1 << (at % 8);
      expect(verdict({ headers, body })).toBe('signature_mismatch');
    });
    fc.assert(property, seeded);
  });
});

describe('secrets', () => {
  test.each([
    ['old', ['new', 'old'], 'ok'],
    ['new', ['new', 'old'], 'ok'],
    [['new', 'old'], 'old', 'ok'],
    [['new', 'old'], 'new', 'ok'],
    [['newer', 'new'], ['new', 'old'], 'ok'],
    [['a', 'b'], ['c', 'd'], 'signature_mismatch'],
  ])('rotation: signed with %j and checked with %j is %s', (signer, secret, expected) => {
    const headers = headersOf(sign({ secret: signer, timestamp: NOW, body: 'hello' }));
    expect(verdict({ secret, headers })).toBe(expected);
  });

  test.each(['s3cret\n', '\uFEFFs3cret\r\n'])('a secret read from a file verifies: %j', (secret) => {
    expect(verdict({ secret })).toBe('ok');
  });

  test.each([[undefined], [''], [' \n'], [[]], [['', undefined, null]]])('%j is no secret', (secret) => {
    expect(() => verify({ secret })).toThrow(expect.objectContaining({ code: 'secret_missing' }));
  });

  test('a blank entry in a list is never a key', () => {
    const forged = `sume-v1=${createHmac('sha256', '').update(`${NOW}.hello`).digest('hex')}`;
    expect(verdict({ secret: ['s3cret', ''], headers: headersOf(forged) })).toBe('signature_mismatch');
  });

  test.each([
    ['sume_live_ABC123', 'API key'],
    ['"sume_live_ABC123"', 'API key'],
    ['"ABC123"', 'quotes'],
    ["'ABC123'\r\n", 'quotes'],
    [`\${ABC123}`, 'never expanded'],
    [`"\${ABC123:-}"`, 'never expanded'],
    ['$ABC123', 'never expanded'],
    ['$(ABC123)', 'never expanded'],
    ['%ABC123%', 'never expanded'],
    ['{{ .Values.ABC123 }}', 'never expanded'],
    ['x$ABC123"', 'matches no secret'],
  ])('a mismatch under the secret %j says "%s", and does not show the secret', (secret, cause) => {
    const { message } = verify({ secret: ['another', secret] });
    expect(message).toContain(cause);
    expect(message).not.toContain('ABC123');
  });
});

describe('the headers', () => {
  test.each([
    ['upper-case hex', headersOf(`sume-v1=${HEX.toUpperCase()}`)],
    ['spaces and other schemes', headersOf(`sume-v2=x , ${WRONG},\t${KNOWN} `)],
    ['both sent twice, as lists', headersOf([WRONG, KNOWN], [`${NOW}`, `${NOW}`])],
    ['both sent twice, joined', headersOf(`${KNOWN}, ${KNOWN}`, `${NOW}, ${NOW}`)],
    ['names in mixed case', { 'X-Sume-Webhook-Signature': KNOWN, 'X-Sume-Webhook-Timestamp': NOW }],
    ["the Fetch API's Headers", new Headers(headersOf(KNOWN))],
    ['the right entry after 10,000 wrong ones', headersOf(`${`${WRONG},`.repeat(10_000)}${KNOWN}`)],
  ])('verify with %s', (_, headers) => {
    expect(verdict({ headers })).toBe('ok');
  });

  test.each([
    ['no signature', headersOf(undefined), 'signature_missing'],
    ['no timestamp', headersOf(KNOWN, ''), 'timestamp_missing'],
    ['no scheme', headersOf(HEX), 'signature_malformed'],
    ['another scheme', headersOf(`sume-v2=${HEX}`), 'signature_malformed'],
    ['a short digest', headersOf(KNOWN.slice(0, -2)), 'signature_malformed'],
    ['an odd-length digest', headersOf(`${KNOWN}0`), 'signature_malformed'],
    ['a long digest', headersOf(`${KNOWN}00`), 'signature_malformed'],
    ['a digest that is not hex', headersOf(`${KNOWN.slice(0, -1)}é`), 'signature_malformed'],
    ['NUL and a lone surrogate', headersOf(`${KNOWN}\0\uD800`), 'signature_malformed'],
    ['10,000 wrong entries', headersOf(`${WRONG},`.repeat(10_000)), 'signature_mismatch'],
    ['a megabyte of spaces', headersOf(KNOWN, `${NOW}${' '.repeat(1e6)}x`), 'timestamp_malformed'],
  ])('are refused with %s', (_, headers, code) => {
    expect(verdict({ headers })).toBe(code);
  });

  test.each(['1.7e9', '1700000000.0', '+1700000000', '-1', '0x10', '1700000000,1700000001', '9'.repeat(400)])(
    'a timestamp that is not plain digits is refused even when signed (%#)',
    (timestamp) => {
      const headers = headersOf(sign({ secret: 's3cret', timestamp, body: 'hello' }), timestamp);
      expect(verdict({ headers })).toBe('timestamp_malformed');
    },
  );

  test('a header verifies exactly when it holds the right entry', () => {
    const hex = fc.string({
      unit: fc.constantFrom(...'0123456789abcdef'),
      minLength: 62,
      maxLength: 66,
      size: 'max',
    });
    const junk = fc.oneof(
      fc.string({ unit: 'binary' }),
      hex.map((digits) => `sume-v1=${digits}`),
    );
    const property = fc.property(fc.array(junk), fc.nat(), (entries, at) => {
      expect(verify({ headers: headersOf(entries.join()) }).ok).toBe(false);
      entries.splice(at % (entries.length + 1), 0, KNOWN);
      expect(verify({ headers: headersOf(entries.join(', ')) }).ok).toBe(true);
    });
    fc.assert(property, seeded);
  });
});

describe('the window', () => {
  test.each([300, -300])('%d s of skew is inside it', (skew) => {
    expect(verdict({ nowMs: (NOW + skew) * 1000 })).toBe('ok');
  });

  test.each([
    [301, '301 s behind'],
    [-301, '301 s ahead of'],
  ])('%d s of skew is outside it, and is reported', (skewSeconds, words) => {
    const result = verify({ nowMs: (NOW + skewSeconds) * 1000 });
    expect(result).toMatchObject({ code: 'timestamp_outside_window', skewSeconds });
    expect(result.message).toContain(words);
  });

  test('an old forgery does not blame the clock', () => {
    expect(verdict({ headers: headersOf(WRONG), nowMs: 0 })).toBe('signature_mismatch');
  });
});

test.each([
  ['toleranceSeconds', 0],
  ['toleranceSeconds', Number.POSITIVE_INFINITY],
  ['nowMs', Number.NaN],
  ['headers', undefined],
  ['body', { parsed: true }],
  ['secret', 42],
])('a bad %s (%s) throws and names itself', (name, value) => {
  expect(() => verify({ [name]: value })).toThrow(`\`${name}\``);
});
