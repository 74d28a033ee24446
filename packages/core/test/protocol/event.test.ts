import { createHash } from 'node:crypto';
import { parseEvent } from '@org/sume-core';
import { EVENT_TYPES } from '@org/sume-core/adapter';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

const seeded = { seed: 20_260_102, numRuns: 1_000 };
const parse = (body) => parseEvent(JSON.stringify(body));
const job = (id) => ({ event: 'job.completed', job_id: id });

describe('classification', () => {
  test.each([
    [{ event: 'job.completed', job_id: 'J', request_id: 'R', status: 'ERROR' }, 'job.completed', 'J'],
    [{ event: 'job.failed', job_id: 'J' }, 'job.failed', 'J'],
    [{ event: 'job.canceled', job_id: 'J', status: 'ERROR' }, 'job.canceled', 'J'],
    [{ event: 'job.completed', request_id: 'R' }, 'job.completed', 'R'],
    [{ event: 'job.completed', job_id: ' ', request_id: 'R' }, 'job.completed', 'R'],
    [{ job_id: 'J', status: 'OK' }, 'job.completed', 'J'],
    [{ job_id: 'J', status: 'ERROR', event: null }, 'job.failed', 'J'],
    [{ job_id: 'J', status: 'cancelled' }, 'job.canceled', 'J'],
    [{ job_id: 'J', status: 'skipped' }, 'job.unknown', 'J'],
    [{ job_id: 'J' }, 'job.unknown', 'J'],
    [
      { request_id: 'R', event: 'x.completed', status: 'OK', payload: { status: 'failed' } },
      'run.failed',
      'R',
    ],
    [{ request_id: 'R', event: 'format_run.canceled', status: 'ERROR' }, 'run.canceled', 'R'],
    [{ request_id: 'R', event: 'action_run_skipped' }, 'run.skipped', 'R'],
    [{ request_id: 'R', event: 'run.terminal', status: 'OK' }, 'run.completed', 'R'],
    [{ request_id: 'R', status: 'ERROR' }, 'run.failed', 'R'],
    [{ request_id: 'R', status: 'skipped' }, 'run.skipped', 'R'],
    [{ request_id: 'R', event: 'run.completed', job_id: 'J' }, 'run.completed', 'R'],
    [{ request_id: 'R', event: 'constructor', status: '__proto__' }, 'run.unknown', 'R'],
    [{ request_id: 'R' }, 'run.unknown', 'R'],
  ])('%j is %s', (body, type, id) => {
    const [family, status] = type.split('.');
    expect(parse(body)).toMatchObject({
      key: status === 'unknown' ? expect.stringMatching(`^${family}:${id}~`) : `${family}:${id}`,
      id,
      type,
      family,
      status,
      source: 'webhook',
    });
  });

  test.each([
    { event: 'job.archived', job_id: 'J', request_id: 'J', status: 'OK' },
    { event: 'webhook.test', request_id: 'R', status: 'OK' },
    { event: 'run.started', request_id: 'R', status: 'OK' },
    { event: 'run.in_progress', request_id: 'R' },
    { event: 'run.in_queue', request_id: 'R' },
    { request_id: 'R', status: 'OK', payload: { status: 'processing' } },
    { request_id: 'R', status: 'queued' },
    { job_id: 'J', status: 'IN_PROGRESS' },
    { event: 'job.completed' },
    { event: 'run.completed', request_id: 7 },
    { request_id: '' },
    {},
  ])('%j is keyed by its content, so it shadows nothing', (body) => {
    const id = createHash('sha256').update(JSON.stringify(body)).digest('hex');
    expect(parse(body)).toMatchObject({ key: `other:${id}`, id, type: 'other.unknown' });
  });

  const envelope = (ids) => {
    const word = fc.oneof(fc.constantFrom('OK', 'ERROR', 'completed', 'skipped', 'queued'), fc.jsonValue());
    const event = fc.oneof(fc.constantFrom('job.failed', 'job.x', 'run.failed', 'webhook.test'), word);
    const payload = fc.oneof(fc.record({ status: word, artifacts: word }), word);
    const fields = { event, job_id: ids, request_id: ids, status: word, payload, error: word };
    return fc.record(fields, { requiredKeys: [] });
  };

  test('any object gets a known type and a key that a store can index', () => {
    const property = fc.property(
      envelope(fc.oneof(fc.string({ unit: 'binary' }), fc.jsonValue())),
      (body) => {
        const event = parse(body);
        expect(EVENT_TYPES).toContain(event.type);
        expect(event.key).toMatch(new RegExp(`^${event.family}:[^\\p{Cc}\\p{Cs}]{1,256}$`, 'u'));
        expect(Array.isArray(event.artifacts)).toBe(event.family === 'job');
      },
    );
    fc.assert(property, seeded);
  });

  test('layout and new fields change the key of no job or run', () => {
    const property = fc.property(envelope(fc.uuid()), fc.jsonValue(), (body, added) => {
      const first = parse(body);
      const again = parseEvent(JSON.stringify({ added, ...body }, null, 2));
      expect(again.type).toBe(first.type);
      expect(again.key === first.key).toBe(first.family !== 'other');
    });
    fc.assert(property, seeded);
  });
});

describe('bodies', () => {
  test('a job has its artifacts and error, and keeps unknown fields', () => {
    const body = { ...job('J'), payload: { artifacts: [{ id: 'a' }] }, error: { code: 'x' }, novel: [1] };
    expect(parse(body)).toMatchObject({ artifacts: [{ id: 'a' }], error: { code: 'x' }, body });
    expect(parse({ ...job('J'), payload: null, error: null })).toMatchObject({ artifacts: [], error: null });
  });

  test('a byte order mark, CRLF and a final newline change nothing, as text or bytes', () => {
    const saved = `\uFEFF${JSON.stringify(job('J'), null, 2).replaceAll('\n', '\r\n')}\r\n`;
    expect([parseEvent(saved).key, parseEvent(Buffer.from(saved)).key]).toEqual(['job:J', 'job:J']);
  });

  test('JSON nested 200,000 deep is read', () => {
    const deep = `${'['.repeat(200_000)}${']'.repeat(200_000)}`;
    expect(parseEvent(`{"request_id":"R","event":${deep},"status":${deep}}`).type).toBe('run.unknown');
  });

  test('__proto__ stays a plain field', () => {
    expect(parseEvent('{"__proto__":{"job_id":"J"}}').family).toBe('other');
  });

  test.each(['', 'null', '[]', '"text"', '7', '{"private":', '{}{}'])(
    '%j is refused, and not quoted',
    (text) => {
      expect(() => parseEvent(text)).toThrow(
        expect.objectContaining({ code: 'body_invalid', message: 'The body is not a JSON object.' }),
      );
    },
  );

  test('a body that was already parsed is named as the mistake', () => {
    expect(() => parseEvent(job('J'))).toThrow('not parsed JSON');
  });
});

test('very long ids, NUL and lone surrogates keep their id and get short keys of their own', () => {
  const long = 'x'.repeat(1_000_000);
  const ids = [long, `${long}y`, 'x'.repeat(257), 'a\0', 'a\0\0', 'a\n', 'a\uD800', 'a\uD801'];
  // An id that spells another id's hashed key must not collide with it.
  ids.push(parse(job(long)).key.slice('job:'.length));
  const events = ids.map((id) => parse(job(id)));
  expect(events.map((event) => event.id)).toEqual(ids);
  expect(new Set(events.map((event) => event.key)).size).toBe(ids.length);
  for (const { key } of events) expect(key).toMatch(/^job:sha256:[0-9a-f]{64}$/);
});
