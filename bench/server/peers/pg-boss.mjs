import { PgBoss } from 'pg-boss';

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

export default async function pgBoss({ location, isBatched }, handle) {
  const boss = new PgBoss({ connectionString: location, max: 25 }).on('error', console.error);
  await boss.start();
  await boss.createQueue('job');
  const add = isBatched
    ? batching((jobs) => boss.insert('job', jobs))
    : ({ id, data }) => boss.send('job', data, { id });
  const options = { batchSize: 500, pollingIntervalSeconds: 0.5, burstWhenBatchFull: true };
  return {
    enqueue: (event) => add({ id: event.job_id.slice('job_'.length), data: event }),
    work: () => boss.work('job', options, async (jobs) => void (await Promise.all(jobs.map(handle)))),
  };
}
