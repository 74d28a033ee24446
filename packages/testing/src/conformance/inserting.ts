import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { type Cases, MINUTE, newEvent, numbered, TOKEN } from './probe.js';

export const inserting: Cases = {
  async 'stores a new event as pending and due now'(probe) {
    const event = newEvent('run:a', { type: 'run.failed', source: 'poll', trace: '00-ab-cd-01' });
    const { now, inserted } = await probe.session.commit({
      inserts: [event],
      lease: { token: 0, leaseMs: 0, count: 0 },
      updates: [],
    });
    assert.deepEqual(inserted, [{ stored: true, meta: null }]);
    await probe.assertRow('run:a', {
      ...event,
      state: 'pending',
      attempts: 0,
      suspicion: 0,
      error: null,
      meta: null,
      receivedAt: now,
      dueAt: now,
    });
    assert.equal(await probe.session.get('run:b'), undefined);
  },

  async 'reports stored or duplicate for each row, and a duplicate changes nothing'(probe) {
    await probe.seed('job:b', 'dead', { error: 'boom' });
    const before = await probe.row('job:b');
    const copy = newEvent('job:b', { type: 'job.failed', body: Buffer.from('{}') });
    assert.deepEqual(await probe.insert(['job:c', copy, 'job:a'], 2), [
      { stored: true, meta: null },
      { stored: false, state: 'dead' },
      { stored: true, meta: null },
    ]);
    await probe.assertRow('job:b', before);
    await probe.assertCounts({ running: 1, dead: 1, pending: 1 });
  },

  async 'starts the leased part of a batch on its first attempt'(probe) {
    await probe.insert(['job:z', 'job:a'], 1);
    const { receivedAt } = await probe.row('job:z');
    await probe.assertRow('job:z', { state: 'running', attempts: 1, dueAt: receivedAt + MINUTE });
    await probe.assertRow('job:a', { state: 'pending', attempts: 0 });
    assert.equal(await probe.update('job:a', 'done'), false);
    assert.equal(await probe.update('job:z', 'done'), true);
  },

  async 'keeps bodies as bytes'(probe) {
    const bodies = [
      Buffer.from([0, 255, 0xed, 0xa0, 0x80, 13, 10]),
      randomBytes(4 * 1024 * 1024),
      Buffer.from('{}'),
    ];
    await probe.insert(bodies.map((body, index) => newEvent(`job:${index}`, { body })));
    for (const [index, body] of bodies.entries()) await probe.assertRow(`job:${index}`, { body });
    for (const claim of await probe.claim())
      assert.ok(bodies[Number(claim.key.slice(4))]?.equals(claim.body as Uint8Array));
  },

  async 'keeps odd keys apart and odd text intact'(probe) {
    const keys = [
      'job:a',
      'job:A',
      'job:a ',
      `job:'"\\{}%_*/|`,
      'job:é😀',
      `job:${'😀'.repeat(256)}`,
      'job:NULL',
    ];
    const error = `"quoted" \\ / 😀\n\t\u001b[31m $1 ? |`;
    for (const key of keys) await probe.seed(key, 'dead', { error });
    for (const key of keys) await probe.assertRow(key, { key, error });
    await probe.assertCounts({ dead: keys.length });
  },

  async 'stores each key once when sessions race, whatever their order'(probe) {
    const keys = numbered(200);
    const peers = [probe, await probe.peer(), await probe.peer(), await probe.peer()];
    const results = await Promise.all(
      peers.map((peer, index) => peer.insert(index % 2 ? keys : keys.toReversed())),
    );
    assert.equal(results.flat().filter((result) => result.stored).length, keys.length);
    await probe.assertCounts({ pending: keys.length });
  },

  async 'applies inserts and updates in one commit, even to one key'(probe) {
    await probe.insert(['job:a'], 1);
    const update = {
      key: 'job:a',
      state: 'done',
      dueInMs: 0,
      attempts: 1,
      suspicion: 0,
      error: null,
    } as const;
    const { inserted, updated } = await probe.session.commit({
      inserts: [newEvent('job:a'), newEvent('job:b')],
      lease: { token: 7, leaseMs: MINUTE, count: 2 },
      updates: [
        { ...update, token: 5 },
        { ...update, token: TOKEN },
        { ...update, key: 'job:none', token: TOKEN },
      ],
    });
    assert.deepEqual(
      inserted.map((result) => result.stored),
      [false, true],
    );
    assert.deepEqual(updated, [false, true, false]);
    await probe.assertCounts({ done: 1, running: 1 });
  },

  async 'shows a name nothing of another name'(probe) {
    const stranger = await probe.stranger();
    await probe.insert(['job:a', 'job:b'], 1);
    await probe.expect('job:c');
    await probe.session.swapBookmark(null, 'mine');
    assert.equal(await stranger.session.get('job:a'), undefined);
    assert.deepEqual([await stranger.claim(), await stranger.claim({ queue: 'expectations' })], [[], []]);
    assert.equal(await stranger.update('job:a', 'done'), false);
    assert.equal(await stranger.session.move(['job:b'], ['pending'], 'discarded'), 0);
    assert.equal((await stranger.session.bookmark()).value, null);
    assert.deepEqual(await stranger.session.activity(24), []);
    await stranger.assertCounts({});
    assert.deepEqual(await stranger.insert(['job:a']), [{ stored: true, meta: null }]);
  },
};
