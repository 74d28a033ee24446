import assert from 'node:assert/strict';
import { verifySignature } from '@org/sume-core';
import { signedRequest } from '@org/sume-testing';
import { Webhook } from 'standardwebhooks';
import Stripe from 'stripe';
import { jobBody } from '../harness/deliveries.mjs';
import { median, table, times, whole } from '../harness/report.mjs';
import { SECRET as secret } from '../harness/secret.mjs';

/** Each checks a request signed in its own scheme, and none parses the body. */
function verifiers(text) {
  const body = Buffer.from(text);
  const { headers } = signedRequest(text, { secret });
  const stripeHeader = Stripe.webhooks.generateTestHeaderString({ payload: text, secret });
  const standard = new Webhook(Buffer.from(secret).toString('base64'));
  const now = new Date();
  const standardHeaders = {
    'webhook-id': 'id',
    'webhook-timestamp': `${Math.floor(now / 1000)}`,
    'webhook-signature': standard.sign('id', now, text),
  };
  return [
    () => assert.ok(verifySignature({ secret, headers, body }).ok),
    () => assert.ok(Stripe.webhooks.signature.verifyHeader(body, stripeHeader, secret, 300)),
    () => standard.verify(body, standardHeaders, { jsonParse: false }),
  ];
}

function perSecond(call) {
  const startedAt = performance.now();
  let calls = 0;
  for (; performance.now() - startedAt < 300; calls += 1) call();
  return (calls * 1000) / (performance.now() - startedAt);
}

export default function verify() {
  const rows = [700, 64_000, 1_000_000].map((bytes) => {
    const calls = verifiers(jobBody(bytes));
    const rounds = Array.from({ length: 5 }, () => calls.map(perSecond));
    const [ours, ...peers] = calls.map((_, index) => median(rounds.map((round) => round[index])));
    return [whole(bytes), whole(ours), ...peers.map((peer) => times(ours, peer))];
  });
  table('verifySignature', ['Bytes', 'Calls/s', 'Beside stripe', 'Beside standardwebhooks'], rows);
}
