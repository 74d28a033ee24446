import { createHash, randomUUID } from 'node:crypto';
import { type FSWatcher, mkdirSync, watch } from 'node:fs';
import { unlink, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Topic } from '@org/sume-core/store';

const TOPICS: Topic[] = ['work', 'ended'];

interface Subscriber {
  channel: string;
  id: string;
  listener: (topic: Topic) => void;
}

/**
 * SQLite cannot notify other processes. So a sender creates and deletes an empty file in a folder beside
 * the database, and the file's name is the message. If that fails, polling finds the work.
 */
export class Notifications {
  readonly #folder: string;
  readonly #subscribers = new Set<Subscriber>();
  #watcher: FSWatcher | undefined;

  constructor(database: string) {
    this.#folder = `${database}-notify`;
  }

  forSession(name: string) {
    // A hash, as a file system may ignore case and limits the length of a name.
    const channel = createHash('sha256').update(name).digest('hex').slice(0, 16);
    const subscriber: Subscriber = { channel, id: randomUUID(), listener: () => {} };
    return {
      notify: (topic: Topic) => {
        // If the folder is missing, nobody is listening.
        const file = join(this.#folder, `${channel}.${topic}.${subscriber.id}`);
        writeFile(file, '')
          .then(() => unlink(file))
          .catch(() => {});
      },
      watch: (listener: Subscriber['listener']) => {
        subscriber.listener = listener;
        this.#subscribers.add(subscriber);
        this.#listen();
      },
      close: () => {
        this.#subscribers.delete(subscriber);
        if (this.#subscribers.size === 0) this.#stop();
      },
    };
  }

  /** Listens again if the folder was deleted or could not be watched. */
  resume(): void {
    if (this.#watcher || this.#subscribers.size === 0) return;
    this.#listen();
    if (this.#watcher) this.#tellAll();
  }

  #listen(): void {
    try {
      mkdirSync(this.#folder, { recursive: true });
      this.#watcher ??= watch(this.#folder, { persistent: false }, (_, file) => this.#receive(file)).on(
        'error',
        () => this.#stop(),
      );
    } catch {
      // The system is out of watches, or has none.
    }
  }

  #receive(file: string | null): void {
    if (file === null) this.#tellAll();
    // An event that names the folder itself says that it was deleted or moved.
    else if (file === basename(this.#folder)) this.#stop();
    else this.#tell(file);
  }

  #tell(file: string): void {
    const [channel, topic, sender] = file.split('.');
    for (const subscriber of this.#subscribers) {
      if (subscriber.channel === channel && subscriber.id !== sender) subscriber.listener(topic as Topic);
    }
  }

  #tellAll(): void {
    for (const { listener } of this.#subscribers) for (const topic of TOPICS) listener(topic);
  }

  #stop(): void {
    this.#watcher?.close();
    this.#watcher = undefined;
  }
}
