import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';

/** A file's exact bytes. `-` is standard input. */
export const readInput = (file: string): Promise<Buffer> =>
  (file === '-' ? buffer(process.stdin) : readFile(file)).catch((cause) => {
    throw new Error(`Cannot read ${file}`, { cause });
  });
