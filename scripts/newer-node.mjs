import { join } from 'node:path';
import { fromConda } from './programs.mjs';

/** The path of a Node 24: `NODE24`, this one, or conda-forge's. */
export function newerNode() {
  if (process.env.NODE24) return process.env.NODE24;
  if (process.versions.node.startsWith('24.')) return process.execPath;
  try {
    return join(fromConda('nodejs=24'), 'node');
  } catch (cause) {
    throw new Error(
      'This needs Node 24. Run it on Node 24, set NODE24 to the path of one, or install micromamba.',
      { cause },
    );
  }
}
