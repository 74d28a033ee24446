import type { Readable } from 'node:stream';
import type { Refusal } from './replies.js';

const MAX_UPLOADS = 4_096;
/** Sume stops listening after ten seconds. */
const DEADLINE_MS = 9_000;
const SWEEP_MS = 250;
/** A refused sender gets this long to finish and read the answer; closing at once could reset it first. */
const LINGER_MS = 5_000;

interface Upload {
  endsAt: number;
  heardAt: number;
  refuse(code: Refusal): void;
}

/**
 * Reads bodies that are not yet verified, under one budget. When that runs out, the upload that has
 * been silent longest is dropped rather than the newest, so stalled senders cannot shut Sume out.
 */
export class Uploads {
  readonly #maxBodyBytes: number;
  readonly #budgetBytes: number;
  readonly #open = new Set<Upload>();
  #bytes = 0;
  #sweeper: NodeJS.Timeout | undefined;

  constructor(maxBodyBytes: number, budgetBytes: number) {
    this.#maxBodyBytes = maxBodyBytes;
    this.#budgetBytes = budgetBytes;
  }

  read(stream: Readable): Promise<Uint8Array | Refusal> {
    if (stream.destroyed) return Promise.resolve('body_aborted');
    return new Promise((resolve) => {
      let chunks: Uint8Array[] = [];
      let size = 0;
      let isOpen = true;
      const startedAt = performance.now();

      const finish = (outcome: Uint8Array | Refusal): boolean => {
        if (!this.#open.delete(upload)) return false;
        isOpen = false;
        this.#bytes -= size;
        chunks = [];
        resolve(outcome);
        return true;
      };
      const upload: Upload = {
        endsAt: startedAt + DEADLINE_MS,
        heardAt: startedAt,
        refuse: (code) => finish(code) && closeLater(stream),
      };
      const onAbort = () => finish('body_aborted');

      this.#open.add(upload);
      stream.on('data', (data: Uint8Array | string) => {
        if (!isOpen) return;
        const chunk = typeof data === 'string' ? Buffer.from(data) : data;
        if (size + chunk.length > this.#maxBodyBytes) return upload.refuse('body_too_large');
        size += chunk.length;
        this.#bytes += chunk.length;
        if (chunks.push(chunk) > 1) upload.heardAt = performance.now();
        // A body sent a byte at a time would otherwise cost far more memory than the budget counts.
        if (chunks.length % 1024 === 0 && size < chunks.length * 256) chunks = [Buffer.concat(chunks)];
        this.#makeRoom();
      });
      stream.on('end', () => finish(chunks.length === 1 ? (chunks[0] as Uint8Array) : Buffer.concat(chunks)));
      stream.on('error', onAbort).on('close', onAbort).resume();
      this.#makeRoom();
      this.#sweeper ??= setInterval(() => this.#sweep(), SWEEP_MS).unref();
    });
  }

  #makeRoom(): void {
    while (this.#bytes > this.#budgetBytes || this.#open.size > MAX_UPLOADS) {
      [...this.#open].reduce((a, b) => (b.heardAt < a.heardAt ? b : a)).refuse('intake_full');
    }
  }

  #sweep(): void {
    const now = performance.now();
    for (const upload of this.#open) if (upload.endsAt <= now) upload.refuse('body_timeout');
    if (this.#open.size > 0) return;
    clearInterval(this.#sweeper);
    this.#sweeper = undefined;
  }
}

function closeLater(stream: Readable): void {
  const timer = setTimeout(() => stream.destroy(), LINGER_MS).unref();
  stream.once('end', () => clearTimeout(timer)).once('close', () => clearTimeout(timer));
}
