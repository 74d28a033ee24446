import { createRequire } from 'node:module';
import { SumeError } from '@org/sume-core';
import { location } from './embedded.js';

const install = (problem: string, version: string, cause?: unknown) =>
  new SumeError('store_misconfigured', `${problem} Run: npm install better-sqlite3@${version}`, { cause });

/** The path of `better-sqlite3`, once it is known to be safe to load. */
export function findDriver(): string {
  const require = createRequire(location);
  let version: string;
  try {
    version = require('better-sqlite3/package.json').version;
  } catch (cause) {
    throw install('The SQLite store needs better-sqlite3.', '12', cause);
  }
  if (Number.parseInt(version, 10) >= 13 && Number.parseInt(process.versions.node, 10) < 22) {
    throw install(`better-sqlite3 ${version} crashes on Node ${process.versions.node}.`, '12');
  }
  return require.resolve('better-sqlite3');
}
