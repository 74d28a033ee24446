import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { HOUR_MS, type ListedRow, type RowQuery, STATES } from '@org/sume-core/store';
import { assertFields, type Cases, keysOf, MINUTE, numbered } from './probe.js';

const EVERYTHING: RowQuery = {
  states: STATES,
  since: 0,
  until: Number.MAX_SAFE_INTEGER,
  after: null,
  limit: 100,
};

export const operating: Cases = {
  async 'moves only rows in the given states, and voids their token'(probe) {
    await probe.seed('job:dead', 'dead', { attempts: 15, suspicion: 2, error: 'boom' });
    await probe.seed('job:waiting', 'pending', { dueInMs: MINUTE });
    await probe.seed('job:done', 'done');
    const keys = ['job:dead', 'job:waiting', 'job:done', 'job:none'];
    assert.equal(await probe.session.move(keys, ['dead', 'pending'], 'pending'), 2);
    await probe.assertRow('job:dead', { state: 'pending', attempts: 0, suspicion: 0, error: 'boom' });
    assert.equal(await probe.update('job:waiting', 'pending', { dueInMs: MINUTE }), false);
    assert.deepEqual(keysOf(await probe.claim()).sort(), ['job:dead', 'job:waiting']);
    await probe.assertCounts({ running: 2, done: 1 });
  },

  async 'starts the wait of a reopened expectation afresh'(probe) {
    await probe.expect('job:a');
    await probe.claim({ queue: 'expectations' });
    await probe.update('job:a', 'lost');
    const before = await probe.row('job:a');
    await sleep(5);
    assert.equal(await probe.session.move(['job:a'], ['lost'], 'expected'), 1);
    const [claim] = await probe.claim({ queue: 'expectations' });
    assertFields(claim, { attempts: 1, body: before.body });
    assert.ok(claim && claim.receivedAt > before.receivedAt);
  },

  async 'prunes old done and discarded bodies in batches, and keeps their keys'(probe) {
    for (const key of numbered(4)) await probe.seed(key, 'done');
    await probe.expect('job:0', '1');
    for (const state of ['dead', 'unhandled', 'pending'] as const) await probe.seed(`job:${state}`, state);
    await probe.seed('job:discarded', 'dead', { attempts: 3 });
    await probe.session.move(['job:discarded'], ['dead'], 'discarded');
    const { session } = probe;
    assert.equal(await session.prune(MINUTE, 10), 0);
    assert.deepEqual(
      [await session.prune(0, 3), await session.prune(0, 3), await session.prune(0, 3)],
      [3, 2, 0],
    );
    await probe.assertRow('job:0', {
      state: 'done',
      type: 'job.completed',
      body: null,
      meta: null,
      dueAt: null,
    });
    await probe.assertRow('job:discarded', { state: 'discarded', attempts: 3, body: null });
    for (const state of ['dead', 'unhandled', 'pending']) assert.ok((await probe.row(`job:${state}`)).body);
    assert.deepEqual(await probe.insert(['job:0', 'job:discarded']), [
      { stored: false, state: 'done' },
      { stored: false, state: 'discarded' },
    ]);
    await probe.assertCounts({ done: 4, discarded: 1, dead: 1, unhandled: 1, pending: 1 });
  },

  async 'lists every row once, newest first, across pages and states'(probe) {
    const keys = numbered(45);
    await probe.insert(keys.slice(0, 30), 11);
    await sleep(3);
    await probe.insert(keys.slice(30), 4);
    const listed: ListedRow[] = [];
    for (let page = 0; page < 8; page += 1) {
      listed.push(...(await probe.session.list({ ...EVERYTHING, after: listed.at(-1) ?? null, limit: 7 })));
    }
    assert.deepEqual(keysOf(listed).sort(), keys.toSorted());
    assert.deepEqual(keysOf(listed.slice(0, 15)).sort(), keys.slice(30).sort());
  },

  async 'lists by state and by time'(probe) {
    await probe.seed('job:old', 'dead', { error: 'boom' });
    await sleep(3);
    await probe.insert(['job:running', 'job:new'], 1);
    const {
      body: _body,
      meta: _meta,
      trace: _trace,
      suspicion: _suspicion,
      ...old
    } = await probe.row('job:old');
    const { receivedAt } = await probe.row('job:new');
    const list = (query: Partial<RowQuery>) => probe.session.list({ ...EVERYTHING, ...query });
    const dead = await list({ states: ['dead', 'lost'] });
    assert.deepEqual(keysOf(dead), ['job:old']);
    assertFields(dead[0], old);
    assert.deepEqual(keysOf(await list({ since: receivedAt })).sort(), ['job:new', 'job:running']);
    assert.deepEqual(await list({ since: receivedAt + 1 }), []);
    assert.deepEqual(keysOf(await list({ until: receivedAt })), ['job:old']);
  },

  async 'sums up what is waiting'(probe) {
    assertFields(await probe.session.summary(), {
      oldestPendingAt: null,
      eventsDueAt: null,
      expectationsDueAt: null,
    });
    await probe.seed('job:done', 'done');
    await probe.seed('job:waiting', 'pending', { dueInMs: 2 * MINUTE });
    await sleep(3);
    await probe.insert(['job:running'], 1);
    await probe.expect('job:expected', null, 3 * MINUTE);
    assertFields(await probe.session.summary(), {
      oldestPendingAt: (await probe.row('job:waiting')).receivedAt,
      eventsDueAt: (await probe.row('job:running')).dueAt,
      expectationsDueAt: (await probe.row('job:expected')).dueAt,
    });
  },

  async 'counts arrivals and failures by the hour'(probe) {
    await probe.seed('job:a', 'dead', { error: 'boom' });
    await probe.update('job:a', 'dead', { error: 'boom' });
    await probe.insert(['job:a', 'job:b']);
    await probe.expect('job:c');
    await probe.claim({ queue: 'expectations' });
    await probe.update('job:c', 'expected', { error: 'not yet' });
    const hours = await probe.session.activity(2);
    const { now } = await probe.session.summary();
    const total = (field: 'arrived' | 'failed') => hours.reduce((sum, hour) => sum + hour[field], 0);
    assert.deepEqual([total('arrived'), total('failed')], [2, 1]);
    assert.ok(hours.every(({ hour }) => Math.floor(now / HOUR_MS) - hour <= 1));
  },
};
