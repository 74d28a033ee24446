export const NAME = 'fixture';
export const BOOKMARK = '{"place":"é"}';
export const TRACE = '00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01';
export const POLL_TARGET = '{}';

const event = (id: string) => ({
  key: `job:${id}`,
  type: 'job.completed',
  source: 'webhook',
  trace: TRACE,
  // Not as a serialiser would write it, so that only the stored bytes can match.
  body: `{ "event": "job.completed",\t"job_id": "${id}", "note": "é😀 \\u0000 '" }`,
});
const expectation = (id: string) => ({
  key: `job:${id}`,
  type: null,
  source: null,
  trace: null,
  body: POLL_TARGET,
});
const USUAL = { attempts: 1, lapses: 0, error: null, meta: null };

/** Every row of a fixture, as a store must read it back. */
export const ROWS = [
  { ...event('pruned'), state: 'done', body: null, trace: null },
  { ...event('pending'), state: 'pending', attempts: 2, error: 'It failed: "é"', meta: '{"order":7}' },
  { ...event('running'), state: 'running', attempts: 3, lapses: 1 },
  { ...event('done'), state: 'done' },
  { ...event('dead'), state: 'dead', attempts: 15, error: 'It failed for good.' },
  { ...event('unhandled'), state: 'unhandled', attempts: 0 },
  { ...event('discarded'), state: 'discarded' },
  {
    ...event('polled'),
    state: 'pending',
    source: 'poll',
    trace: null,
    body: '{"id":"polled","status":"completed"}',
  },
  { ...expectation('expected'), state: 'expected', meta: '{"order":8}' },
  { ...expectation('lost'), state: 'lost', attempts: 4, error: 'Sume does not know it.' },
].map((row) => ({ ...USUAL, ...row }));
