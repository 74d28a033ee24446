import { createHmac, timingSafeEqual } from 'node:crypto';

/** What a user would write: check the HMAC, parse, enqueue. Returns the status and the body to send. */
export async function receiveByHand(secret, headers, bytes, enqueue) {
  const timestamp = headers['x-sume-webhook-timestamp'];
  const offered = Buffer.from(headers['x-sume-webhook-signature'] ?? '');
  const expected = Buffer.from(
    `sume-v1=${createHmac('sha256', secret).update(`${timestamp}.`).update(bytes).digest('hex')}`,
  );
  const isFresh = Math.abs(Date.now() / 1000 - Number(timestamp)) <= 300;
  if (!isFresh || offered.length !== expected.length || !timingSafeEqual(offered, expected))
    return [401, { error: 'signature' }];
  await enqueue(JSON.parse(bytes.toString()));
  return [200, { result: 'stored' }];
}
