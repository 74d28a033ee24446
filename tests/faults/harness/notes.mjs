import { createHash } from 'node:crypto';
import { writeSync } from 'node:fs';

/** Tells the ledger. The write blocks, so the note has left the process before a kill can follow it. */
export const note = (what, fields) => writeSync(3, `${JSON.stringify({ what, ...fields })}\n`);

export const digest = (text) => createHash('sha256').update(text).digest('base64');

/** Resolves when the test sends this word. */
export const told = (word) =>
  new Promise((resolve) => process.on('message', (message) => message === word && resolve()));
