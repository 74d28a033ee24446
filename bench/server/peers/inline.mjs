import Sqlite from 'better-sqlite3';
import { INSERT } from '../job.mjs';
import { orms } from '../orms.mjs';

function onSqlite({ location }) {
  const db = new Sqlite(location).exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
  const remember = db.prepare('INSERT OR IGNORE INTO seen VALUES (?)');
  const write = db.prepare(INSERT.replace('$1', '?'));
  return db.transaction((id) => remember.run(id).changes > 0 && write.run(id)).immediate;
}

async function onPostgres(config) {
  const { transaction, isNew, write } = await orms[config.orm ?? 'pg'](config);
  return (id) => transaction(async (tx) => (await isNew(tx, id)) && write(tx, id));
}

/** No queue: a dedupe row and the write, in one transaction inside the request. */
export default async function inline(config, tally) {
  const writeOnce = config.store === 'sqlite' ? onSqlite(config) : await onPostgres(config);
  return {
    async enqueue(event) {
      await writeOnce(event.job_id);
      tally.add();
    },
    finished: () => tally.count,
  };
}
