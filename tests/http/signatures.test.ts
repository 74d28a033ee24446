import { createHmac } from 'node:crypto';
import { jobCompleted, jobFailed } from '@org/sume-testing';
import { describe, expect, test } from 'vitest';
import { open, refused, SECRET, STORED, send, signed } from './support/client.js';
import { HOSTS } from './support/hosts.js';

const SIGNATURE = 'x-sume-webhook-signature';
const TIMESTAMP = 'x-sume-webhook-timestamp';
const WRONG = `sume-v1=${'0'.repeat(64)}`;

/** A signed delivery with one header changed, or left out when `change` returns nothing. */
function withHeader(name, change) {
  const { headers, body } = signed();
  const { [name]: original, ...others } = headers;
  const value = change(original);
  return { headers: value === undefined ? others : { ...others, [name]: value }, body };
}

describe.each(HOSTS)('$name', ({ start }) => {
  test('verifies an emoji that is split across chunks at any byte', async () => {
    const { url, events } = await start();
    for (const offset of [1, 2, 3]) {
      const bytes = Buffer.from(JSON.stringify(jobFailed({ error: { message: '🎬' } })));
      const cut = bytes.indexOf('🎬') + offset;
      const { request, answer } = open(url, signed(bytes));
      request.write(bytes.subarray(0, cut), () => request.end(bytes.subarray(cut)));
      expect(await answer).toMatchObject(STORED);
    }
    await expect.poll(() => events.map((event) => event.error.message)).toEqual(['🎬', '🎬', '🎬']);
  });

  test('verifies the bytes as sent: indented, CRLF, escapes, a byte-order mark', async () => {
    const { url } = await start();
    const json = (indent) => JSON.stringify(jobFailed({ error: { message: 'é' } }), null, indent);
    const crlf = `${json(2).replaceAll('\n', '\r\n')}\r\n`;
    for (const body of [json(4), crlf, json(0).replace('é', '\\u00e9'), `\uFEFF${json(0)}`]) {
      expect(await send(url, signed(body))).toMatchObject(STORED);
    }
  });

  test('ignores the content type, even a malformed or missing one', async () => {
    const { url } = await start();
    const types = [
      'text/plain',
      'application/json; charset=utf-16',
      'multipart/form-data',
      ';;',
      '',
      undefined,
    ];
    for (const type of types) {
      const delivery = withHeader('content-type', () => type);
      expect(await send(url, delivery), type).toMatchObject(STORED);
    }
  });

  test("accepts Sume's known-answer signature, and only then faults the body", async () => {
    const { url } = await start({ secret: 's3cret', clock: { now: () => 1_700_000_000_000 } });
    const headers = {
      [TIMESTAMP]: '1700000000',
      [SIGNATURE]: 'sume-v1=babfa8b593140ee3160bea38210f8fea6712e1f6e073328eb52c4e965bc0ab8d',
    };
    expect(await send(url, { headers, body: 'hello' })).toMatchObject(refused(400, 'body_invalid'));
    expect(await send(url, { headers, body: 'hellO' })).toMatchObject(refused(401, 'signature_mismatch'));
  });

  test('verifies with a secret that still has the line ending of its file', async () => {
    const { url } = await start({ secret: `${SECRET}\r\n` });
    expect(await send(url)).toMatchObject(STORED);
  });

  test('accepts either secret of a rotation, and never a blank one as a key', async () => {
    const { url } = await start({ secret: ['', SECRET, undefined, ' ', 'previous'] });
    expect(await send(url)).toMatchObject(STORED);
    expect(await send(url, signed(jobCompleted(), { secret: 'previous' }))).toMatchObject(STORED);
    for (const key of ['', ' ']) {
      const { headers, body } = signed();
      const digest = createHmac('sha256', key).update(`${headers[TIMESTAMP]}.${body}`).digest('hex');
      const forged = { headers: { ...headers, [SIGNATURE]: `sume-v1=${digest}` }, body };
      expect(await send(url, forged)).toMatchObject(refused(401, 'signature_mismatch'));
    }
  });

  test('refuses to boot without a usable secret', async () => {
    for (const secret of [undefined, '', ' \n', [], ['', undefined]]) {
      await expect(start({ secret })).rejects.toMatchObject({ code: 'secret_missing' });
    }
  });

  test.each([
    ['API key', 'sume_live_abc123'],
    ['quotes', '"abc123"'],
    ['never expanded', `\${abc123}`],
  ])('logs what is wrong with the secret, without showing it: %s', async (cause, secret) => {
    const { url, logs } = await start({ secret });
    expect(await send(url)).toMatchObject(refused(401, 'signature_mismatch'));
    expect(logs.find(({ code }) => code === 'signature_mismatch').message).toContain(cause);
    expect(JSON.stringify(logs)).not.toContain('abc123');
  });

  test('answers 401 to each kind of bad signature or timestamp, and stores nothing', async () => {
    const { url, receiver } = await start({ worker: false });
    const cases = [
      [SIGNATURE, () => undefined, 'signature_missing'],
      [SIGNATURE, (right) => right.slice(0, -2), 'signature_malformed'],
      [SIGNATURE, (right) => right.slice(0, -1), 'signature_malformed'],
      [SIGNATURE, (right) => `${right}00`, 'signature_malformed'],
      [SIGNATURE, (right) => `${right.slice(0, -1)}z`, 'signature_malformed'],
      [SIGNATURE, () => WRONG, 'signature_mismatch'],
      [TIMESTAMP, () => undefined, 'timestamp_missing'],
      [TIMESTAMP, (right) => `${right}.5`, 'timestamp_malformed'],
      [TIMESTAMP, (right) => `${right - 1}`, 'signature_mismatch'],
    ];
    for (const [name, change, code] of cases) {
      expect(await send(url, withHeader(name, change)), `${change}`).toMatchObject(refused(401, code));
    }
    expect(await receiver.inbox.stats()).toMatchObject({ pending: 0 });
  });

  test('verifies a header that is sent twice, or joined with a comma and a space', async () => {
    const { url } = await start();
    const deliveries = [
      withHeader(SIGNATURE, (right) => [WRONG, right]),
      withHeader(SIGNATURE, (right) => `${WRONG}, ${right}, other-v2=abc`),
      withHeader(TIMESTAMP, (right) => [right, right]),
    ];
    for (const delivery of deliveries) expect(await send(url, delivery)).toMatchObject(STORED);
  });

  test('gives a drifting clock its own code, and logs the skew', async () => {
    const now = 1_800_000_000;
    const { url, logs } = await start({ clock: { now: () => now * 1000 } });
    const at = (timestamp) => send(url, signed(jobCompleted(), { timestamp }));
    for (const skew of [301, -301]) {
      expect(await at(now - skew)).toMatchObject(refused(401, 'timestamp_outside_window'));
    }
    for (const skew of [300, -300]) expect(await at(now - skew)).toMatchObject(STORED);
    expect(logs).toContainEqual(
      expect.objectContaining({ code: 'timestamp_outside_window', skewSeconds: 301 }),
    );
  });

  test('handles an event hours after it came', async () => {
    let lateMs = 0;
    const { url, receiver, events } = await start({
      worker: false,
      clock: { now: () => Date.now() + lateMs },
    });
    expect(await send(url)).toMatchObject(STORED);
    lateMs = 5 * 3_600_000;
    await receiver.drain();
    expect(events).toHaveLength(1);
  });
});
