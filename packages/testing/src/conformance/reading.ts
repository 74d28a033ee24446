import assert from 'node:assert/strict';
import { HOUR_MS, KINDS, type ListedRow, newestFirst, type RowQuery, STATES } from '@org/sume-core/store';
import type { Cases, Probe } from './probe.js';
import { assertFields, keysOf, leased, MINUTE, newEvent, numbered, ODD_KEYS, tick } from './values.js';

const list = (probe: Probe, query: Partial<RowQuery> = {}) =>
  probe.session.list({
    ...{ kind: 'event', states: STATES, since: 0, until: Number.MAX_SAFE_INTEGER, after: null, limit: 100 },
    ...query,
  });

async function totals(probe: Probe) {
  const hours = await probe.session.activity(2);
  const total = (field: 'arrived' | 'failed') => hours.reduce((sum, hour) => sum + hour[field], 0);
  return { arrived: total('arrived'), failed: total('failed') };
}

export const reading: Cases = {
  async 'get leaves out keys that have no row'(probe) {
    await probe.insert('job:a');
    await probe.seed('job:b', 'done');
    assert.deepEqual(keysOf(await probe.session.get(['job:b', 'job:c', 'job:a'])).sort(), ['job:a', 'job:b']);
  },

  async 'peek and list give the fields that get does'(probe) {
    for (const wanted of ['pending', 'dead', 'done'] as const) {
      await probe.seed(`job:${wanted}`, wanted, { error: 'boom', link: 'submit:a', attempts: 3 });
      const { key, kind, state, type, source, attempts, error, receivedAt, dueAt, endedAt, link } =
        await probe.row(`job:${wanted}`);
      const row = { key, kind, state, type, source, attempts, error, receivedAt, dueAt, endedAt, link };
      assertFields((await probe.session.peek([key]))[0], row);
      assertFields((await list(probe, { states: [state] }))[0], row);
    }
  },

  async 'peek takes 10,000 keys'(probe) {
    await probe.insert('job:0', 'job:9999');
    assert.deepEqual(keysOf(await probe.session.peek(numbered(10_000))).sort(), ['job:0', 'job:9999']);
  },

  async 'list keeps to the kind and the states'(probe) {
    await probe.seed('job:a', 'dead', { followUps: { onDead: 'ondead:job:a' } });
    await probe.insert('job:b');
    await probe.submit('submit:a');
    const pending = await Promise.all(
      KINDS.map((kind) => list(probe, { kind, states: ['pending', 'lost'] })),
    );
    assert.deepEqual(pending.map(keysOf), [['job:b'], ['submit:a'], ['ondead:job:a']]);
  },

  async 'list includes since, and excludes until'(probe) {
    await probe.insert('job:old');
    await tick();
    const { now } = await probe.session.insert([newEvent('job:new')]);
    assert.deepEqual(keysOf(await list(probe, { since: now })), ['job:new']);
    assert.deepEqual(await list(probe, { since: now + 1 }), []);
    assert.deepEqual(keysOf(await list(probe, { until: now })), ['job:old']);
  },

  async 'list gives every row once, newest first, across pages and states'(probe) {
    const [older, newer] = [[...numbered(21), ...ODD_KEYS], numbered(15, 'run')];
    for (const keys of [older, newer]) {
      await probe.insert(...keys.map((key, index) => (index % 3 ? leased(key) : key)));
      await tick();
    }
    for (const key of older.slice(-12, -3)) await probe.update(key, 'done');
    const listed: ListedRow[] = [];
    for (let page = 0; page < 16; page += 1)
      listed.push(...(await list(probe, { after: listed.at(-1) ?? null, limit: 3 })));
    assert.deepEqual(keysOf(listed.slice(0, 15)).sort(), newer.sort());
    assert.deepEqual(keysOf(listed.slice(15)).sort(), older.sort());
  },

  async 'pages of several kinds merge with no overlap and no gap'(probe) {
    const keys = [...numbered(6), ...ODD_KEYS];
    await probe.insert(...keys.map((key) => leased(key)));
    for (const key of keys) {
      const followUps = { onDead: `ondead:${key}`, event: newEvent(`run:${key}`) };
      await probe.update(key, 'dead', { followUps });
    }
    const listed: ListedRow[] = [];
    for (let page = 0; page < 24; page += 1) {
      const query = { after: listed.at(-1) ?? null, limit: 2 };
      const pages = await Promise.all(KINDS.map((kind) => list(probe, { ...query, kind })));
      listed.push(...newestFirst(pages.flat(), 2));
    }
    assert.deepEqual(
      keysOf(listed).sort(),
      keys.flatMap((key) => [key, `ondead:${key}`, `run:${key}`]).sort(),
    );
  },

  async 'search finds text in keys and errors of any kind, in either case'(probe) {
    await probe.insert('job:a-NeedLe', newEvent('job:body', { body: Buffer.from('needle') }));
    await probe.seed('job:b', 'done', { error: 'No NEEDLE here' });
    await probe.seed('job:needle', 'dead', { error: 'needle' });
    await probe.submit('submit:needles');
    const found = await probe.session.search('needle', 10);
    assert.deepEqual(found.sort(), ['job:a-NeedLe', 'job:b', 'job:needle', 'submit:needles']);
    assert.equal((await probe.session.search('needle', 3)).length, 3);
  },

  async 'search takes no character as a pattern'(probe) {
    const texts = ['%', '_', '*', '?', '.', '\\', '[a]', '"', "'"];
    await probe.insert('job:a', ...texts.map((text) => `job:${text}`));
    for (const text of texts) assert.deepEqual(await probe.session.search(text, 20), [`job:${text}`]);
  },

  async 'search does not find an error that was replaced or pruned'(probe) {
    await probe.seed('job:a', 'running', { error: 'needle' });
    await probe.update('job:a', 'dead', { error: 'other' });
    await probe.seed('job:b', 'done', { error: 'needle' });
    await probe.session.prune(0, 10);
    assert.deepEqual(await probe.session.search('needle', 10), []);
  },

  async 'endedSince gives done, dead, discarded and lost rows of any kind that are not pruned'(probe) {
    await probe.seed('job:pruned', 'done');
    await probe.session.prune(0, 10);
    for (const state of ['done', 'dead', 'discarded', 'unhandled', 'pending', 'running'] as const)
      await probe.seed(`job:${state}`, state);
    await probe.expect('job:lost');
    await probe.claim({ queue: 'polls' });
    await probe.update('job:lost', 'lost');
    await probe.startSubmission('submit:a');
    await probe.update('submit:a', 'done');
    const { keys } = await probe.session.endedSince(1, 10);
    assert.deepEqual(keys.sort(), ['job:dead', 'job:discarded', 'job:done', 'job:lost', 'submit:a']);
    assert.equal((await probe.session.endedSince(1, 2)).keys.length, 2);
  },

  async 'endedSince includes since'(probe) {
    await probe.seed('job:a', 'done');
    const endedAt = Number((await probe.row('job:a')).endedAt);
    const { now, keys } = await probe.session.endedSince(endedAt, 10);
    assert.deepEqual([keys, now >= endedAt], [['job:a'], true]);
    assert.deepEqual((await probe.session.endedSince(endedAt + 1, 10)).keys, []);
  },

  async 'endedSince leaves out a row that was opened again'(probe) {
    await probe.seed('job:a', 'dead');
    await probe.session.move(['job:a'], ['dead'], 'pending');
    await probe.expect('job:b');
    await probe.session.move(['job:b'], ['expected'], 'discarded');
    await probe.insert('job:b');
    assert.deepEqual((await probe.session.endedSince(1, 10)).keys, []);
  },

  async 'summary has the earliest dueAt of each queue'(probe) {
    const none = { events: null, submissions: null, onDead: null, polls: null };
    assert.deepEqual((await probe.session.summary()).dueAt, none);
    await probe.seed('job:dead', 'dead', { followUps: { onDead: 'ondead:job:dead' } });
    await probe.seed('job:waiting', 'pending', { dueInMs: 2 * MINUTE });
    await probe.insert(leased('job:running'));
    await probe.expect('job:expected', { dueInMs: 3 * MINUTE });
    await probe.submit('submit:a');
    assert.deepEqual((await probe.session.summary()).dueAt, {
      events: (await probe.row('job:running')).dueAt,
      submissions: (await probe.row('submit:a')).dueAt,
      onDead: (await probe.row('ondead:job:dead')).dueAt,
      polls: (await probe.row('job:expected')).dueAt,
    });
  },

  async 'summary has the earliest receivedAt of a pending event'(probe) {
    await probe.submit('submit:a');
    await probe.insert(leased('job:running'));
    assert.equal((await probe.session.summary()).oldestPendingAt, null);
    await tick();
    await probe.seed('job:waiting', 'pending');
    await tick();
    await probe.insert('job:due');
    assert.equal(
      (await probe.session.summary()).oldestPendingAt,
      (await probe.row('job:waiting')).receivedAt,
    );
  },

  async 'activity counts each event that was stored, in the hour that it came'(probe) {
    const { now } = await probe.session.insert([newEvent('job:a')]);
    await probe.expect('job:b');
    await probe.expect('job:c');
    await probe.insert('job:a', 'job:b');
    await probe.startSubmission('submit:a');
    await probe.update('submit:a', 'dead', {
      followUps: { event: newEvent('job:d'), onDead: 'ondead:submit:a' },
    });
    await probe.session.erase('job:e');
    assert.deepEqual(await totals(probe), { arrived: 3, failed: 0 });
    assert.ok((await probe.session.activity(2)).some(({ hour }) => hour === Math.floor(now / HOUR_MS)));
  },

  async "activity counts a running event's error once, and no other error"(probe) {
    const error = 'boom';
    await probe.seed('job:a', 'dead', { error });
    await probe.update('job:a', 'dead', { error });
    await probe.seed('job:b', 'pending', { error });
    await probe.seed('job:c', 'pending');
    await probe.expect('job:d');
    await probe.claim({ queue: 'polls' });
    await probe.update('job:d', 'expected', { error });
    await probe.startSubmission('submit:a');
    await probe.update('submit:a', 'pending', { error });
    assert.deepEqual(await totals(probe), { arrived: 3, failed: 2 });
  },
};
