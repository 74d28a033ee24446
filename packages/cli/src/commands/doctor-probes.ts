import { randomUUID } from 'node:crypto';
import { parseEvent } from '@org/sume-core';
import { type SignedRequest, signedRequest } from '@org/sume-testing';
import { STALE_SECONDS, secondsFromNow } from '../post.js';

/** Over the default limits of Express, Koa, Fastify and nginx. */
const LARGE_BYTES = 2 * 1024 * 1024;

export interface Probe {
  name: string;
  wanted: 'accepted' | 'refused';
  fix: string;
  /** Under which a receiver would store it. */
  key: string;
  request: SignedRequest;
}

function probe(wanted: Probe['wanted'], name: string, request: SignedRequest, fix: string): Probe {
  return { name, wanted, fix, request, key: parseEvent(request.body).key };
}

/** The first is an ordinary delivery. No body has a job or run id, so no receiver can take one for a result. */
export function probes(secret: string): Probe[] {
  const event = { event: 'webhook.doctor', nonce: randomUUID() };
  const plain = signedRequest(event, { secret });
  const signedAt = (seconds: number) => signedRequest(event, { secret, timestamp: secondsFromNow(seconds) });
  const spaced = JSON.stringify({ ...event, text: 'é 🎬' }, null, 3).replaceAll('\n', '\r\n');
  const verify = 'Verify the signature before anything else.';
  const window = 'Refuse a timestamp more than 300 s from now.';
  return [
    probe(
      'accepted',
      'accepts a signed event, with no redirect',
      plain,
      'Check the secret, the clock, and any auth in front of the route.',
    ),
    probe('accepted', 'accepts a duplicate', plain, 'Answer 2xx to a copy, or Sume goes on retrying.'),
    probe(
      'accepted',
      'verifies the exact bytes',
      signedRequest(spaced, { secret }),
      'Verify the raw body, not re-serialised JSON.',
    ),
    probe(
      'accepted',
      'accepts two signatures',
      signedRequest(event, { secret: [randomUUID(), secret] }),
      'During a rotation, any one entry of the header may match.',
    ),
    probe(
      'accepted',
      'accepts a 2 MiB body',
      signedRequest({ ...event, padding: 'x'.repeat(LARGE_BYTES) }, { secret }),
      'Raise the body limit of the proxy or parser.',
    ),
    probe(
      'refused',
      'refuses an unsigned event',
      { ...plain, headers: { 'content-type': 'application/json' } },
      verify,
    ),
    probe('refused', 'refuses a wrong secret', signedRequest(event, { secret: randomUUID() }), verify),
    probe(
      'refused',
      'refuses a changed body',
      { ...plain, body: JSON.stringify({ ...event, changed: true }) },
      verify,
    ),
    probe('refused', 'refuses a stale timestamp', signedAt(-STALE_SECONDS), window),
    probe('refused', 'refuses a future timestamp', signedAt(STALE_SECONDS), window),
  ];
}
