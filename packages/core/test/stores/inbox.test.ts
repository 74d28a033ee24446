import { openInbox, PermanentError } from '@org/sume-core';
import { runCompleted } from '@org/sume-testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { freshStore, STORES } from '#stores';
import { testReceiver } from '../../../../tests/support/receiver.ts';

async function everyKey(inbox, query) {
  const keys = [];
  let cursor = null;
  do {
    const page = await inbox.list({ ...query, cursor });
    keys.push(...page.items.map((item) => item.key));
    cursor = page.cursor;
  } while (cursor);
  return keys.sort();
}

describe.each(STORES)('%s', (kind) => {
  /** 30 done jobs, 10 dead ones, an unhandled run and an expectation. */
  async function filled() {
    const { store, name } = freshStore(kind);
    const job = ({ id }) => id.startsWith('bad') && Promise.reject(new PermanentError('Disk Full'));
    const { receiver, deliver } = testReceiver({ store, name, handlers: { job }, worker: false });
    await Promise.all(
      Array.from({ length: 40 }, (_, index) => deliver(`${index < 10 ? 'bad' : 'good'}${index}`)),
    );
    await deliver(runCompleted({ id: 'r' }));
    await receiver.expectJob({ request_id: 'awaited' }, { meta: 7 });
    await receiver.drain();
    const inbox = openInbox({ store, name });
    onTestFinished(() => inbox.close());
    return { inbox, receiver, deliver };
  }

  test('a tool with no secret sees the counts, the activity and each entry', async () => {
    const { inbox } = await filled();
    expect(await inbox.stats()).toEqual({
      pending: 0,
      running: 0,
      done: 30,
      dead: 10,
      unhandled: 1,
      discarded: 0,
      expected: 1,
      lost: 0,
    });
    const hours = await inbox.activity(3);
    expect([hours.length, hours[1].arrived + hours[2].arrived, hours[1].failed + hours[2].failed]).toEqual([
      3, 41, 10,
    ]);
    expect(await inbox.get('job:bad1')).toMatchObject({
      state: 'dead',
      attempts: 1,
      lastError: 'Disk Full',
      event: { id: 'bad1' },
    });
    expect(await inbox.get('job:awaited')).toMatchObject({ state: 'expected', event: undefined, meta: 7 });
    for (const key of ['job:none', 'job:\0', '']) expect(await inbox.get(key)).toBeUndefined();
  });

  test('lists page through every filter', async () => {
    const { inbox } = await filled();
    expect(new Set(await everyKey(inbox, { limit: 7 })).size).toBe(42);
    expect(await everyKey(inbox, { state: ['dead', 'unhandled'], limit: 3 })).toHaveLength(11);
    expect(await everyKey(inbox, { type: 'run' })).toEqual(['run:r']);
    expect(await everyKey(inbox, { type: 'job.completed', search: 'disk f', limit: 4 })).toHaveLength(10);
    expect(await everyKey(inbox, { search: 'good12' })).toEqual(['job:good12']);
    expect(await everyKey(inbox, { search: "%'\0" })).toEqual([]);
    expect(await everyKey(inbox, { until: new Date(Date.now() - 60_000) })).toEqual([]);
    for (const query of [
      { state: 'ded' },
      { type: 'job.done' },
      { cursor: 'x' },
      { since: 'soon' },
      { limit: 0 },
    ]) {
      await expect(inbox.list(query)).rejects.toThrow(Object.keys(query)[0]);
    }
  });

  test('a whole id is found alone, and a search says what became of it', async () => {
    const { inbox, deliver } = await filled();
    expect(await inbox.find('bad1')).toMatchObject([{ key: 'job:bad1' }]);
    for (const name of ['good1', '', '\0']) expect(await inbox.find(name)).toEqual([]);
    expect(await inbox.explainSearch({ search: 'good1' })).toMatchObject({ isExact: false, hidden: [] });
    expect(await inbox.explainSearch({ search: ' bad1 ' })).toEqual({
      isExact: true,
      hidden: [],
      message: null,
    });
    await deliver('good1');
    const hiding = { search: 'good1', state: 'done' };
    expect(await inbox.explainSearch(hiding)).toMatchObject({ isExact: true, hidden: ['job:good1'] });
    expect(await everyKey(inbox, hiding)).toEqual([]);
  });

  test('a bulk action is counted by state, and takes nothing that came after the count', async () => {
    const { inbox, receiver, deliver } = await filled();
    const { counts, asOf, cursor } = await inbox.countMatching('discard', { type: 'job' });
    expect([counts, cursor]).toEqual([{ dead: 10, expected: 1 }, null]);
    await expect.poll(async () => (await inbox.countMatching('discard', {})).asOf).toBeGreaterThan(asOf);
    await deliver('bad-late');
    await inbox.retry('job:bad0');
    await receiver.drain();
    expect(await inbox.changeMatching('discard', { state: 'dead', asOf })).toMatchObject({ changed: 9 });
    expect(await everyKey(inbox, { state: 'dead' })).toEqual(['job:bad-late', 'job:bad0']);
    await expect(inbox.changeMatching('discard', { search: ' ' })).rejects.toThrow('search');
  });

  test('a done event can be neither retried nor discarded, and a discarded one keeps its key', async () => {
    const { inbox, deliver } = await filled();
    expect([
      await inbox.retry('job:good11'),
      await inbox.discard('job:good11'),
      await inbox.retry('job:none'),
    ]).toEqual([false, false, false]);
    expect(await inbox.discardMany(['job:bad0', 'job:bad0', 'run:r', 'job:awaited'])).toBe(3);
    expect(await deliver('bad0')).toMatchObject({ result: 'duplicate' });
    expect(await inbox.retryMany(await everyKey(inbox, {}))).toBe(9);
    expect(await inbox.stats()).toMatchObject({ pending: 9, discarded: 3, done: 30 });
  });
});
