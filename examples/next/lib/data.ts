import { isAbsolute, join } from 'node:path';

/** The standalone server runs inside `.next`, so a relative path would be deleted by the next build. */
export function dataPath(name: string): string {
  const folder = process.env.DATA_DIR ?? '';
  if (!isAbsolute(folder)) throw new Error('Set DATA_DIR to the absolute path of a folder for the data.');
  return join(folder, name);
}
