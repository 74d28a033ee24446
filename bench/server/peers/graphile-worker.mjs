import { Logger, makeWorkerUtils, run } from 'graphile-worker';
import { jobBody } from '../../harness/deliveries.mjs';

const logger = new Logger(() => (level, message) => level === 'error' && console.error(message));

export default async function graphileWorker({ location, concurrency, poolSize }, tally) {
  const worker = {
    connectionString: location,
    concurrentJobs: concurrency,
    maxPoolSize: poolSize,
    localQueue: { size: 500 },
    completeJobBatchDelay: 0,
    failJobBatchDelay: 0,
  };
  const utils = await makeWorkerUtils({ logger, preset: { worker } });
  await utils.migrate();
  return {
    // It deletes finished jobs, so unlike the others it dedupes only until then.
    enqueue: (event) => utils.addJob('job', event, { jobKey: event.job_id, jobKeyMode: 'unsafe_dedupe' }),
    work: async () =>
      void (await run({ logger, noHandleSignals: true, preset: { worker }, taskList: { job: tally.add } })),
    async fill(count) {
      for (let left = count; left > 0; left -= 1_000) {
        const events = Array.from({ length: Math.min(left, 1_000) }, () => JSON.parse(jobBody()));
        await utils.addJobs(
          events.map((payload) => ({ identifier: 'job', payload, jobKey: payload.job_id })),
        );
      }
    },
    async finished() {
      const { rows } = await utils.withPgClient((client) =>
        client.query('SELECT count(*) FROM graphile_worker.jobs'),
      );
      return tally.count - rows[0].count;
    },
  };
}
