import { Problems } from './health/problems.js';
import { type BatchedCalls, batchedCalls } from './store/batched.js';
import type { Connection } from './store/connection.js';
import { Notifications } from './store/notifications.js';
import type { StoredRow } from './store/rows.js';
import { errorText } from './support/error-text.js';
import { consoleLogger, Log, type Logger } from './support/log.js';
import { Telemetry } from './support/telemetry.js';

/** What all the parts of one receiver share. */
export class Services {
  readonly connection: Connection;
  readonly batched: BatchedCalls;
  readonly notifications: Notifications;
  readonly log: Log;
  readonly telemetry: Telemetry;
  readonly problems: Problems;

  constructor(connection: Connection, logger: Logger = consoleLogger) {
    this.connection = connection;
    this.batched = batchedCalls(connection);
    this.notifications = new Notifications(connection);
    this.log = new Log(logger, connection.name);
    this.telemetry = new Telemetry(connection.name);
    this.problems = new Problems(this.log);
  }

  async getRow(key: string): Promise<StoredRow | undefined> {
    return (await this.connection.use((session) => session.get([key])))[0];
  }

  readonly storeFailed = (error: unknown): void => {
    const message = 'The store is failing. Work resumes by itself once it answers.';
    this.log.limited('error', 'store_failing', message, { error: errorText(error) });
  };
}
