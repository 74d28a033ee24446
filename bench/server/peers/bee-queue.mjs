import Queue from 'bee-queue';

export default async function beeQueue({ location, concurrency }, tally) {
  const eventsOff = { getEvents: false, sendEvents: false, storeJobs: false };
  const queue = await new Queue('job', { redis: { url: location }, ...eventsOff }).ready();
  return {
    // Finished jobs are kept, which is what makes the id dedupe.
    enqueue: (event) => queue.createJob(event).setId(event.job_id).save(),
    work: () => void queue.process(concurrency, tally.add),
    finished: async () => (await queue.checkHealth()).succeeded,
  };
}
