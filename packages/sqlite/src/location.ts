import { resolve } from 'node:path';
import { SumeError } from '@org/sume-core';

export interface Location {
  file: string;
  /** The setting read as a bare path, which is where version 0.1 kept its events. */
  literalFile: string;
}

// The setting is never quoted: the URL of another database may hold a password.
const refuse = (problem: string) =>
  new SumeError(
    'option_invalid',
    `\`sqliteStore(file)\` takes the path, or the file: or sqlite: URL, of a file on a disk that lasts. ${problem}`,
  );
const inMemory = () => refuse('A database in memory would lose events; for tests, use memoryStore().');

function pathOfUrl(scheme: string, rest: string): string {
  if (scheme !== 'file' && scheme !== 'sqlite') {
    throw refuse(`It got a ${scheme}: URL. Use that database's store, or begin a path with "./".`);
  }
  const [, path = '', query] = /^([^?#]*)(?:\?([^#]*))?/.exec(rest) ?? [];
  const parameters = new URLSearchParams(query);
  if (parameters.get('mode') === 'memory' || parameters.get('vfs') === 'memdb') throw inMemory();

  // After `sqlite://` comes a path. After `file://` comes a host, unless it is plainly a path.
  const host = /^\/\/([^/\\]*)/.exec(path)?.[1] ?? '';
  const isPath = /^(|localhost|\.\.?|[a-z]:|:memory:)$/i.test(host);
  if (!isPath && (scheme === 'file' || /[@:]/.test(host))) {
    throw refuse(`This URL names a host. Write ${scheme}:///absolute/path or ${scheme}:relative/path.`);
  }
  try {
    return decodeURIComponent(path.replace(/^\/\/(localhost(?=\/))?/i, '')).replace(/^\/+/, '/');
  } catch {
    throw refuse('This URL has a "%" that begins no escape. Write it as %25.');
  }
}

/** Finds the file that a path or a URL names. */
export function locate(setting: unknown): Location {
  if (typeof setting !== 'string') throw refuse(`It got ${setting === null ? null : typeof setting}.`);
  // Some readers of .env files leave the quotes on.
  const text = setting.trim().replace(/^(["'])\s*(.*?)\s*\1$/s, '$2');
  // One letter before a colon is a drive.
  const [, scheme, rest = ''] = /^([a-z][a-z\d+.-]+):(.*)$/is.exec(text) ?? [];
  const path = (scheme ? pathOfUrl(scheme.toLowerCase(), rest) : text).replace(/^\/(?=[a-z]:[\\/])/i, '');

  if (/^\/?:memory:$/.test(path)) throw inMemory();
  if (path === '') throw refuse('It got no path.');
  // The driver would cut both off, and open another file.
  if (/\0|\s$/.test(path)) throw refuse('This path has a NUL in it, or ends with white space.');
  if (/^[a-z]:[\\/]/i.test(path) && process.platform !== 'win32') {
    throw refuse('This path begins with a Windows drive, and this system has none.');
  }
  return { file: resolve(path), literalFile: resolve(setting).trim() };
}
