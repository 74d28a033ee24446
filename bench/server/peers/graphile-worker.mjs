import { Logger, makeWorkerUtils, run } from 'graphile-worker';

const logger = new Logger(() => (level, message) => level === 'error' && console.error(message));

export default async function graphileWorker({ location, concurrency }, handle) {
  const worker = {
    connectionString: location,
    concurrentJobs: concurrency,
    maxPoolSize: 25,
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
      void (await run({ logger, noHandleSignals: true, preset: { worker }, taskList: { job: handle } })),
  };
}
