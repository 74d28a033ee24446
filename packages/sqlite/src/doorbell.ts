import { type FSWatcher, watch, writeFile, writeFileSync } from 'node:fs';

/**
 * Wakes workers in other processes through a file beside the database, as SQLite has no way to.
 * It holds no data, and polling covers for it wherever it fails.
 */
export class Doorbell {
  readonly #file: string;
  #watcher: FSWatcher | undefined;
  #isRinging = false;
  #ringAgain = false;

  constructor(database: string) {
    this.#file = `${database}-wake`;
  }

  ring(): void {
    this.#ringAgain = this.#isRinging;
    if (this.#isRinging) return;
    this.#isRinging = true;
    // `r+` does not create it: if it is missing, nobody is listening.
    writeFile(this.#file, '.', { flag: 'r+' }, () => {
      this.#isRinging = false;
      if (this.#ringAgain) this.ring();
    });
  }

  listen(wake: () => void): void {
    try {
      writeFileSync(this.#file, '', { flag: 'a' });
      this.#watcher = watch(this.#file, { persistent: false }, wake).on('error', () => {});
    } catch {
      // The system is out of watches, or has none.
    }
  }

  close(): void {
    this.#watcher?.close();
  }
}
