import { SumeError } from '@org/sume-core';
import { location } from './embedded.js';
import { requireDriver } from './require-driver.cjs';

const install = (problem: string, cause?: unknown) =>
  new SumeError('store_misconfigured', `${problem} Run: npm install better-sqlite3@12`, { cause });

/** Node's own `require`. webpack and ncc rewrite a `createRequire` that is imported. */
const requireFrom = (path: string) => process.getBuiltinModule('node:module').createRequire(path);

/** The file that the app's `require` took the driver from. There is none under Jest, or if it was bundled. */
function loadedFile(): string | undefined {
  const driver = requireDriver();
  return Object.entries(requireFrom(process.execPath).cache).find(
    ([file, module]) => file.includes('better-sqlite3') && driver && module?.exports === driver,
  )?.[0];
}

/** The path of `better-sqlite3`, for a thread to load, once it is known to be safe to use. */
export function findDriver(): string {
  let path: string;
  let version: string;
  try {
    path = loadedFile() ?? requireFrom(location).resolve('better-sqlite3');
    version = requireFrom(path)('better-sqlite3/package.json').version;
  } catch (cause) {
    throw install('The SQLite store needs better-sqlite3, which a bundler must leave external.', cause);
  }
  if (Number.parseInt(version, 10) >= 13 && Number.parseInt(process.versions.node, 10) < 22) {
    throw install(`better-sqlite3 ${version} crashes on Node ${process.versions.node}.`);
  }
  return path;
}
