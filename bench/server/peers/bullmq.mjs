import { Queue, Worker } from 'bullmq';
import { Redis } from 'ioredis';

export default function bullmq({ location, concurrency }, tally) {
  const connect = () => new Redis(location, { maxRetriesPerRequest: null });
  const queue = new Queue('job', { connection: connect() });
  return {
    // Finished jobs are kept, which is what makes `jobId` dedupe.
    enqueue: (event) => queue.add('job', event, { jobId: event.job_id }),
    work: async () =>
      void (await new Worker('job', tally.add, { connection: connect(), concurrency }).waitUntilReady()),
    finished: () => queue.getCompletedCount(),
  };
}
