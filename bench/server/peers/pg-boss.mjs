import { PgBoss } from 'pg-boss';
import { INPUT, INSERT, submitByHand } from '../job.mjs';

/** Requests that arrive while an insert is in flight share the next one. */
function batching(insert) {
  let next;
  let last = Promise.resolve();
  return (job) => {
    if (!next) {
      const jobs = [];
      last = last
        .then(() => new Promise(setImmediate))
        .then(() => {
          next = undefined;
          return insert(jobs);
        });
      next = jobs;
    }
    next.push(job);
    return last;
  };
}

export default async function pgBoss(config, tally) {
  const { location, poolSize, isBatched, isWholeJob } = config;
  const boss = new PgBoss({ connectionString: location, max: poolSize }).on('error', console.error);
  await boss.start();
  for (const queue of ['job', 'submit']) await boss.createQueue(queue);
  const add = isBatched
    ? batching((jobs) => boss.insert('job', jobs))
    : ({ id, data }) => boss.send('job', data, { id });

  const workers = [];
  async function work(count, queue, options, handler) {
    const polling = { pollingIntervalSeconds: 0.5, burstWhenBatchFull: true };
    for (let started = 0; started < count; started += 1)
      workers.push(await boss.work(queue, { ...polling, ...options }, handler));
  }
  const all = (handle) => async (jobs) => void (await Promise.all(jobs.map(handle)));
  async function writeAll(jobs, tx) {
    for (const { data } of jobs) await tx.executeSql(INSERT, [data.order ?? data.job_id]);
    tally.count += jobs.length;
  }

  return {
    submit: (order) => boss.send('submit', { input: INPUT }, { id: order }),
    enqueue: (event, order) =>
      add({ id: event.job_id.slice('job_'.length), data: Object.assign(event, { order }) }),
    async work() {
      if (config.work === 'write') await work(4, 'job', { batchSize: 50, transactional: true }, writeAll);
      else await work(1, 'job', { batchSize: 500 }, all(tally.add));
      if (isWholeJob)
        await work(
          2,
          'submit',
          { batchSize: 50 },
          all(({ id }) => submitByHand(config, id)),
        );
    },
    wake() {
      for (const id of workers) boss.notifyWorker(id);
    },
    async finished() {
      const completed = "SELECT count(*)::int FROM pgboss.job WHERE name = 'job' AND state = 'completed'";
      return (await boss.getDb().executeSql(completed)).rows[0].count;
    },
  };
}
