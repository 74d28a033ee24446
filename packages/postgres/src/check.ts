import { answeredWithin } from '@org/sume-core/store';
import { LOCK_TIMEOUT, SCHEMA_MISSING, sqlState } from './errors.js';
import type { Inbox } from './inbox.js';
import { NOT_SYNCED, openInbox, type Settings } from './open.js';
import { CHECK_LOCK_MS } from './sql/writes.js';

const DISK_FULL = '53100';
/** A small body may fit in a page that has room. This one needs the disk. */
const LARGE_BODY_BYTES = 1 << 20;

const FIXES: Record<string, string> = {
  '25006':
    'The server is a standby, or is set to be read-only. Point the URL at a primary that takes writes.',
  '42501': "Grant this role SELECT, INSERT, UPDATE and DELETE on the schema's tables.",
  '53300': 'Raise max_connections, or connect through a pooler.',
  [DISK_FULL]: "Free some space on the server's disk, or enlarge it.",
};

async function adviceFor({ database }: Inbox, error: unknown): Promise<string | undefined> {
  if (![LOCK_TIMEOUT, 'store_timeout'].includes(sqlState(error))) return FIXES[sqlState(error)];
  const standbys = await answeredWithin(1_000, database.run('SHOW synchronous_standby_names')).catch(
    () => {},
  );
  if (!standbys) return 'Check that the server is up, and that the pool has a free connection.';
  return standbys[0]?.[0]
    ? 'Commits wait for a synchronous standby. Start the standby, or take it out of synchronous_standby_names. If it is up, look in pg_locks.'
    : "Another session may hold a lock on the store's tables. Find it in pg_locks, and end it.";
}

/** The contract's `check`. */
export class WriteCheck {
  readonly #inbox: Inbox;
  readonly #settings: Settings;
  #wasDiskFull = false;

  constructor(inbox: Inbox, settings: Settings) {
    this.#inbox = inbox;
    this.#settings = settings;
  }

  noteFailure(error: unknown): void {
    this.#wasDiskFull ||= sqlState(error) === DISK_FULL;
  }

  async run(): Promise<{ unsafe: string | null }> {
    try {
      const { isSynced, databaseId } = await this.#write().catch(async (error) => {
        if (!SCHEMA_MISSING.test(sqlState(error))) throw error;
        await openInbox(this.#inbox, this.#settings);
        return this.#write();
      });
      this.#wasDiskFull = false;
      this.#inbox.databaseId = databaseId;
      return { unsafe: isSynced || !this.#settings.isStrict ? null : NOT_SYNCED };
    } catch (error) {
      this.noteFailure(error);
      const advice = await adviceFor(this.#inbox, error);
      if (advice && error instanceof Error) error.message = `${error.message.replace(/\.$/, '')}. ${advice}`;
      throw error;
    }
  }

  #write(): Promise<{ isSynced: boolean; databaseId: string }> {
    const size = this.#wasDiskFull ? LARGE_BODY_BYTES : 1_000;
    return answeredWithin(CHECK_LOCK_MS + 1_000, this.#inbox.call('check', size));
  }
}
