import type { Client } from './connection.js';
import { Notifications } from './notifications.js';
import { Primary } from './replicas.js';

/** What the sessions of one store object share. */
export class Server {
  readonly client: Client;
  readonly notifications: Notifications;
  readonly #isOwned: boolean;
  /** By replication ID. A Cluster has one for each node in use. */
  readonly #primaries = new Map<string, Primary>();

  constructor(client: Client, isOwned: boolean) {
    this.client = client;
    this.notifications = new Notifications(client);
    this.#isOwned = isOwned;
  }

  confirm(history: string, base: string): Promise<void> {
    const primary = this.#primaries.get(history) ?? new Primary(this.client, history);
    this.#primaries.set(history, primary);
    return primary.confirm(base);
  }

  close(): void {
    for (const primary of this.#primaries.values()) primary.close();
    if (this.#isOwned) this.client.disconnect();
  }
}

/** Connects for the first session, and disconnects after the last. Each `release` counts once. */
export function shareServer(open: () => Promise<Server>): () => Promise<{ server: Server; release(): void }> {
  let shared: { opening: Promise<Server>; users: Set<object> } | undefined;
  return async () => {
    shared ??= { opening: open(), users: new Set() };
    const { opening, users } = shared;
    const user = {};
    users.add(user);
    const server = await opening.catch((error) => {
      if (shared?.opening === opening) shared = undefined;
      throw error;
    });
    const release = () => {
      if (!users.delete(user) || users.size > 0) return;
      shared = undefined;
      server.close();
    };
    return { server, release };
  };
}
