/**
 * A plain `require`, so that tools which trace an app's files, such as Next.js, include the driver.
 * This file is CommonJS in both builds, because an `import` could not be both optional and synchronous.
 */
export function requireDriver(): unknown {
  try {
    return require('better-sqlite3');
  } catch {
    return undefined;
  }
}
