import Database from 'better-sqlite3';
import { better, defineQueue, defineWorker, JobStatus } from 'plainjob';

const logger = { error: console.error, warn: console.error, info() {}, debug() {} };

export default function plainjob({ location }, tally) {
  const db = new Database(location);
  const queue = defineQueue({ connection: better(db), logger });
  // plainjob sets NORMAL, which acknowledges before the sync.
  db.exec('PRAGMA synchronous = FULL; CREATE TABLE known (id TEXT PRIMARY KEY) WITHOUT ROWID');
  const remember = db.prepare('INSERT OR IGNORE INTO known VALUES (?)');
  const add = db.transaction((event) => remember.run(event.job_id).changes && queue.add('job', event));
  return {
    enqueue: (event) => add.immediate(event),
    // Its calls are synchronous, so more workers in one process would add nothing.
    work: () =>
      void defineWorker('job', (job) => tally.add(JSON.parse(job.data)), {
        queue,
        logger,
        pollIntervall: 10,
      }).start(),
    finished: () => queue.countJobs({ status: JobStatus.Done }),
  };
}
