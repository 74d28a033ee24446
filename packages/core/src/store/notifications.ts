import type { Connection } from './connection.js';
import type { Topic } from './contract.js';
import type { QueueName } from './writes.js';

/** The shortest time between two notifications on one topic. */
const GAP_MS = 20;
const LOOKS_MS = [0, 100, 1_000];

/** `queue` is known only when the news comes from this process. */
type Listener = (queue?: QueueName) => void;

/** Tells this process and the others that rows are due or have ended. Polling finds whatever it misses. */
export class Notifications {
  readonly #connection: Connection;
  readonly #listeners: Record<Topic, Listener[]> = { work: [], ended: [] };
  /** The topics that were sent less than `GAP_MS` ago, and whether each must be sent again. */
  readonly #recent = new Map<Topic, boolean>();
  #looks: NodeJS.Timeout[] = [];

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  on(topic: Topic, listener: Listener): void {
    this.#listeners[topic].push(listener);
  }

  /** Starts to hear other processes, until the connection closes. That may take a connection of its own. */
  listen(): void {
    this.#connection.watch(this.#tell);
  }

  emit(topic: Topic, queue?: QueueName): void {
    this.#tell(topic, queue);
    this.send(topic);
  }

  /** The app is about to commit rows. Its commit notifies, but not through a pooler, so look a few times. */
  expect(queue: QueueName): void {
    for (const look of this.#looks) clearTimeout(look);
    this.#looks = LOOKS_MS.map((ms) => setTimeout(() => this.#tell('work', queue), ms).unref());
  }

  /** Tells only the other processes. */
  send(topic: Topic): void {
    const isRecent = this.#recent.has(topic);
    this.#recent.set(topic, isRecent);
    if (isRecent) return;
    this.#connection.notify(topic);
    setTimeout(() => {
      const isOwed = this.#recent.get(topic);
      this.#recent.delete(topic);
      if (isOwed) this.send(topic);
    }, GAP_MS).unref();
  }

  /** Sends now what is being held back, before the connection closes. */
  flush(): void {
    for (const [topic, isOwed] of this.#recent) if (isOwed) this.#connection.notify(topic);
  }

  readonly #tell = (topic: Topic, queue?: QueueName): void => {
    for (const listener of this.#listeners[topic]) listener(queue);
  };
}
