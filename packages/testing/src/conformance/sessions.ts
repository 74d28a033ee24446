import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Topic } from '@org/sume-core/store';
import { type Cases, newStep, OPEN, type Probe } from './probe.js';
import { keysOf, leased, MINUTE, ODD_TEXT, tick } from './values.js';

/** Notifications are best effort, so this sends until one arrives. */
async function assertHears(sender: Probe, heard: Topic[], topic: Topic) {
  heard.length = 0;
  for (let tries = 0; tries < 200 && !heard.includes(topic); tries += 1) {
    sender.session.notify?.(topic);
    await sleep(20);
  }
  assert.ok(heard.includes(topic), `${topic} did not arrive`);
}

function watch({ session }: Probe): Topic[] {
  const heard: Topic[] = [];
  session.watch?.((topic) => heard.push(topic));
  return heard;
}

export const sessions: Cases = {
  async 'a name that was never created is not found, and is not created by asking'({ store, name }) {
    for (let tries = 0; tries < 2; tries += 1)
      await assert.rejects(store.open({ ...OPEN, name: `${name}-x`, create: false }), {
        code: 'store_not_found',
      });
  },

  async 'a tool can open a name that has no rows'(probe) {
    const tool = await probe.peer({ create: false, upgrade: false, background: false });
    await tool.assertCounts({});
  },

  async 'createdAt is when the name was first opened'(probe) {
    const { createdAt, now } = await probe.session.summary();
    assert.ok(createdAt !== null && createdAt <= now && createdAt > now - MINUTE);
    await tick();
    assert.equal((await (await probe.peer()).session.summary()).createdAt, createdAt);
  },

  async 'a name sees nothing of another name'(probe) {
    const stranger = await probe.stranger();
    await probe.insert(leased('job:a'), 'job:b');
    await probe.seed('job:c', 'done');
    await probe.startSubmission('submit:a');
    await probe.update('submit:a', 'running', { isSent: true });
    await probe.session.swapNote('discovery', null, 'mine');
    const { session } = stranger;
    assert.deepEqual([await session.get(['job:a']), await session.peek(['job:a'])], [[], []]);
    assert.deepEqual([await session.search('job', 9), (await session.endedSince(1, 9)).keys], [[], []]);
    assert.deepEqual([await stranger.claim(), await stranger.hasUnansweredSend()], [[], false]);
    assert.deepEqual((await session.summary()).notes, {});
    assert.ok((await session.activity(24)).every(({ arrived }) => arrived === 0));
    await stranger.assertCounts({});
  },

  async 'a name changes nothing of another name'(probe) {
    const stranger = await probe.stranger();
    await probe.insert(leased('job:a'), 'job:b');
    await probe.session.writeSteps([newStep('job:a', 'save')]);
    await probe.seed('job:c', 'done');
    assert.equal(await stranger.update('job:a', 'done'), false);
    assert.equal(await stranger.session.move(['job:b'], ['pending'], 'discarded'), 0);
    assert.deepEqual(await stranger.insert(leased('job:a')), [{ stored: true, expectation: null }]);
    assert.deepEqual(await stranger.session.writeSteps([newStep('job:a', 'save')]), ['new']);
    await stranger.update('job:a', 'done');
    assert.equal(await stranger.session.prune(0, 9), 1);
    assert.deepEqual(await probe.stepNames('job:a'), ['save']);
    await probe.assertCounts({ running: 1, pending: 1, done: 1 });
  },

  async 'a note is swapped only from its current value'(probe) {
    const swap = (from: string | null, to: string) => probe.session.swapNote('discovery', from, to);
    assert.deepEqual(
      [await swap('', 'a'), await swap(null, ''), await swap(null, 'b')],
      [false, true, false],
    );
    assert.deepEqual([await swap('b', 'c'), await swap('', ODD_TEXT)], [false, true]);
    assert.equal(await probe.session.swapNote('other', null, '1'), true);
    assert.deepEqual((await (await probe.peer()).session.summary()).notes, {
      discovery: ODD_TEXT,
      other: '1',
    });
  },

  async 'one of several sessions wins a swap'(probe) {
    const peers = [probe, await probe.peer(), await probe.peer()];
    for (const [from, to] of [[null, 'a'] as const, ['a', 'b'] as const]) {
      const wins = await Promise.all(peers.map(({ session }) => session.swapNote('discovery', from, to)));
      assert.equal(wins.filter(Boolean).length, 1);
    }
  },

  async 'check passes, and leaves nothing'(probe) {
    assert.deepEqual(await probe.session.check(), { unsafe: null });
    await probe.assertCounts({});
    assert.deepEqual([await probe.claim(), (await probe.session.summary()).notes], [[], {}]);
    assert.ok((await probe.session.activity(2)).every(({ arrived }) => arrived === 0));
  },

  async 'each topic reaches every other session of the name'(probe) {
    if (!probe.session.watch) return;
    for (const heard of [watch(await probe.peer()), watch(await probe.peer())])
      for (const topic of ['work', 'ended'] as const) await assertHears(probe, heard, topic);
  },

  async 'closing a session leaves the others working'(probe) {
    const [closed, open] = [await probe.peer(), await probe.peer()];
    const [, heard] = [watch(closed), watch(open)];
    await closed.insert('job:a');
    await closed.close();
    assert.deepEqual(keysOf(await open.claim()), ['job:a']);
    if (open.session.watch) await assertHears(probe, heard, 'work');
  },

  async 'the store opens again after its last session has closed'(probe) {
    await probe.insert('job:a');
    await probe.close();
    assert.deepEqual(keysOf(await (await probe.peer()).claim()), ['job:a']);
  },

  async 'notify does not throw after close'(probe) {
    await probe.close();
    assert.doesNotThrow(() => probe.session.notify?.('work'));
  },
};
