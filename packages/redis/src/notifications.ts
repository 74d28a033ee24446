import { randomUUID } from 'node:crypto';
import type { StoreSession, Topic } from '@org/sume-core/store';
import { type Client, isCluster, reconnectDelay } from './connection.js';

const TOPICS: readonly Topic[] = ['work', 'ended'];

interface Watcher {
  channel: string;
  id: string;
  listener(topic: Topic): void;
}

/** The notifications of all of a store's sessions. They are heard on one more connection, as subscribing takes one over. */
export class Notifications {
  readonly #client: Client;
  readonly #watchers = new Set<Watcher>();
  #subscriber: Client | undefined;

  constructor(client: Client) {
    this.#client = client;
  }

  /** A message is its topic and its sender, so that a session can skip its own. */
  forSession(channel: string): Required<Pick<StoreSession, 'notify' | 'watch'>> & { stop(): void } {
    const id = randomUUID();
    let watcher: Watcher | undefined;
    return {
      notify: (topic) => {
        // The user may have no right to the channel; polling covers for that.
        if (this.#client.status === 'ready') this.#client.publish(channel, `${topic} ${id}`).catch(() => {});
      },
      watch: (listener) => {
        watcher = { channel, id, listener };
        this.#watchers.add(watcher);
        this.#subscriber ??= this.#listen();
        if (this.#subscriber.status === 'ready') this.#subscribe(watcher);
      },
      stop: () => {
        if (!watcher || !this.#watchers.delete(watcher)) return;
        if (this.#watchers.size === 0) {
          this.#subscriber?.disconnect();
          this.#subscriber = undefined;
        } else if (![...this.#watchers].some((other) => other.channel === channel)) {
          this.#subscriber?.unsubscribe(channel).catch(() => {});
        }
      },
    };
  }

  #listen(): Client {
    const client = this.#client;
    const options = { lazyConnect: false, enableOfflineQueue: true };
    const subscriber: Client = isCluster(client)
      ? client.duplicate([], options)
      : client.duplicate({ ...options, disconnectTimeout: 200, retryStrategy: reconnectDelay });
    subscriber.on('error', () => {});
    subscriber.on('message', (channel: string, message: string) => {
      const [said, sender] = message.split(' ');
      const topic = TOPICS.find((each) => each === said);
      for (const watcher of this.#watchers)
        if (topic && watcher.channel === channel && watcher.id !== sender) watcher.listener(topic);
    });
    subscriber.on('ready', () => {
      for (const watcher of this.#watchers) this.#subscribe(watcher);
    });
    return subscriber;
  }

  #subscribe(watcher: Watcher): void {
    // Notifications may have been sent before the subscription began.
    const catchUp = () => {
      if (this.#watchers.has(watcher)) for (const topic of TOPICS) watcher.listener(topic);
    };
    this.#subscriber?.subscribe(watcher.channel).then(catchUp, () => {});
  }
}
