// pnpm fuzz [seconds] [seed]: feeds damaged samples to each parser that we wrote, and checks what must always hold.
import assert from 'node:assert/strict';
import fc from 'fast-check';
// biome-ignore-start lint/style/noRestrictedImports: a command has no public entry
import { parseCapture } from '../packages/cli/src/input/capture.js';
import { durationText, parseDuration } from '../packages/cli/src/input/duration.js';
// biome-ignore-end lint/style/noRestrictedImports: a command has no public entry
import * as core from '../packages/core/dist/esm/index.js';
import { memoryStore } from '../packages/testing/dist/esm/index.js';

const [seconds = 60, seed = Date.now() % 2 ** 31] = process.argv.slice(2).map(Number);
assert(seconds > 0 && Number.isInteger(seed), 'Usage: pnpm fuzz [seconds] [seed]');

const SLOW_MS = 2_000;
const BATCH = 2_000;

const fragment = fc.oneof(
  fc.constantFrom(...'\0\r\n\t ,.:=-"\\[]{}@/09e\uFEFF\uD800é', '\r\n\r\n', '__proto__', 'null', '1e999'),
  fc.string({ unit: 'binary', maxLength: 4 }),
);
// Now and then a fragment is repeated enough to show up a parser that takes quadratic time.
const times = fc.oneof({ weight: 200, arbitrary: fc.nat(2) }, { weight: 1, arbitrary: fc.constant(100_000) });
const edits = fc.array(fc.record({ at: fc.nat(), cut: fc.nat(4), fragment, times }), { maxLength: 4 });

const damaged = (...samples: string[]) =>
  fc.tuple(fc.constantFrom(...samples), edits).map(([sample, changes]) =>
    changes.reduce((text, change) => {
      const at = change.at % (text.length + 1);
      return text.slice(0, at) + change.fragment.repeat(change.times) + text.slice(at + change.cut);
    }, sample),
  );

/** `check` says whether the parser accepted the input, and throws if a rule is broken. */
function target<T>(name: string, inputs: fc.Arbitrary<T>, check: (input: T) => boolean | Promise<boolean>) {
  const tally = { name, inputs: 0, accepted: 0, slowestMs: 0 };
  const property = fc.asyncProperty(inputs, async (input) => {
    const startedAt = performance.now();
    if (await check(input)) tally.accepted += 1;
    tally.inputs += 1;
    tally.slowestMs = Math.max(tally.slowestMs, Math.round(performance.now() - startedAt));
    assert(tally.slowestMs < SLOW_MS, `One input took ${tally.slowestMs} ms.`);
  });
  return {
    tally,
    run: (round: number) => fc.check(property, { seed: seed + round, numRuns: BATCH, endOnFailure: true }),
  };
}

/** Undefined if `parse` refuses in the expected way. Any other error is a finding. */
async function unlessRefused<T>(parse: () => T, refusal: RegExp): Promise<Awaited<T> | undefined> {
  try {
    return await parse();
  } catch (error) {
    if (refusal.test(`${error}`)) return undefined;
    throw error;
  }
}

const delivery = { secret: 's3cret', body: 'hello' };
const STAMP = '1700000000';
const SIGNATURE = core.sign({ ...delivery, timestamp: STAMP });
const { inbox } = core.createReceiver({ secret: delivery.secret, store: memoryStore() });
const field = fc.oneof(
  fc.nat(12),
  fc.double(),
  damaged('retrying', 'exhausted', '2026-01-02T03:04:05Z'),
  fc.jsonValue(),
);

const targets = [
  target(
    'signature',
    fc.tuple(damaged(SIGNATURE, `v0=1, ${SIGNATURE}`), damaged(STAMP)),
    ([signature, stamp]) => {
      const headers = { 'x-sume-webhook-signature': signature, 'x-sume-webhook-timestamp': stamp };
      const { ok } = core.verifySignature({ ...delivery, headers, nowMs: Number(STAMP) * 1000 });
      if (ok) assert(signature.toLowerCase().includes(SIGNATURE) && stamp.includes(STAMP));
      if (signature.split(',').includes(SIGNATURE) && stamp === STAMP) assert(ok);
      return ok;
    },
  ),
  target(
    'parseEvent',
    damaged(
      '{"event":"job.completed","job_id":"job_1","payload":{"artifacts":[{}]},"error":null}',
      '{"event":"run.failed","request_id":"run_\\u0041\\ud800","status":"ERROR","payload":{"status":"failed"}}',
    ),
    async (text) => {
      const event = await unlessRefused(() => core.parseEvent(text), /not a JSON object/);
      if (event) assert.match(event.key, /^(job|run|other):[^\p{Cc}\p{Cs}]{1,256}$/u);
      return event !== undefined;
    },
  ),
  target(
    'checkWebhookUrl',
    damaged('https://a.example/x', 'https://u:p@[::1]:1', 'http://127.0.0.1'),
    (text) => {
      if (!core.checkWebhookUrl(text).ok) return false;
      const { protocol, username, password, hostname } = new URL(text);
      assert(text.length <= 2_048 && protocol === 'https:' && !username && !password);
      assert.doesNotMatch(hostname, /^(127(\.\d+){3}|\[::1\]|localhost)$/);
      return true;
    },
  ),
  target(
    'describeDelivery',
    fc.dictionary(
      fc.constantFrom('status', 'attempts', 'max_attempts', 'next_attempt_at', 'last_status_code'),
      field,
    ),
    (block) => {
      const { state, remainingSeconds, attemptsLeft, nextAttemptAt } = core.describeDelivery(block);
      assert(remainingSeconds >= 0 && remainingSeconds <= 11_010 && attemptsLeft >= 0);
      assert(!Number.isNaN(nextAttemptAt?.getTime()));
      return state !== 'unknown';
    },
  ),
  target(
    'inbox cursor',
    fc.tuple(damaged('1700000000000 job:1'), fc.boolean()),
    async ([text, isEncoded]) => {
      const cursor = isEncoded ? Buffer.from(text).toString('base64url') : text;
      const page = await unlessRefused(() => inbox.list({ cursor }), /`cursor` must be/);
      if (page) assert.deepEqual(page, { items: [], cursor: null });
      return page !== undefined;
    },
  ),
  target('duration', damaged('90s', '1h30m', '2 days 1.5 min'), (text) => {
    const parsed = parseDuration(text);
    if (parsed !== undefined) assert.equal(parseDuration(durationText(parsed)), Math.round(parsed));
    return parsed !== undefined;
  }),
  target(
    'capture',
    damaged('POST / HTTP/1.1\r\nContent-Length: 2\r\nA: b\r\n\r\n{}\n', 'a:1\n\n{}'),
    async (text) => {
      const bytes = Buffer.from(text);
      const capture = await unlessRefused(() => parseCapture(bytes), /A capture is/);
      if (!capture) return false;
      // The body follows an empty line, and only white space is ever dropped after it.
      const at = capture.body.byteOffset - bytes.byteOffset;
      assert.match(bytes.toString('latin1', Math.max(0, at - 3), at), /\n\r?\n$/);
      assert.equal(bytes.toString('latin1', at + capture.body.length).trim(), '');
      return true;
    },
  ),
];

console.log(`Fuzzing for ${seconds} s with seed ${seed}`);
const endsAt = performance.now() + seconds * 1000;
for (let round = 0; performance.now() < endsAt && !process.exitCode; round += 1) {
  for (const { tally, run } of targets) {
    const { failed, counterexample, errorInstance } = await run(round);
    if (!failed) continue;
    console.error(`${tally.name} failed on ${fc.stringify(counterexample).slice(0, 500)}\n${errorInstance}`);
    console.error(`To repeat it: pnpm fuzz 1 ${seed + round}`);
    process.exitCode = 1;
  }
}
console.table(targets.map(({ tally }) => tally));
console.log(`Peak memory: ${Math.round(process.resourceUsage().maxRSS / 1024)} MiB`);
