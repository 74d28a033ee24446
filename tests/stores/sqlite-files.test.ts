import { execFile } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { sqliteStore } from '@org/sume-sqlite';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scratchPath } from '../support/stores.ts';
import { event, keysIn, open, openBeside, script } from './sqlite-support.ts';

describe('a path or a URL', () => {
  test.each([
    ['data/a.db', 'data/a.db'],
    ['./odd:name%20?.db', 'odd:name%20?.db'],
    ['file:./dev.db', 'dev.db'],
    ['file:dev.db', 'dev.db'],
    ['file://./dev.db', 'dev.db'],
    ['file:/volume/a.db', '/volume/a.db'],
    ['FILE:///volume/a.db', '/volume/a.db'],
    ['file://localhost/volume/a.db', '/volume/a.db'],
    ['sqlite:a.db', 'a.db'],
    ['sqlite://Data/a.db', 'Data/a.db'],
    ['sqlite:///volume/a.db', '/volume/a.db'],
    ['sqlite:////volume/a.db', '/volume/a.db'],
    ['file:///my%20volume/%C3%A9%3F.db', '/my volume/é?.db'],
    ['file:./dev.db?connection_limit=1&mode=rwc#main', 'dev.db'],
    [' "file:./dev.db"\r\n', 'dev.db'],
    ["\ufeff'/volume/a.db' ", '/volume/a.db'],
  ])('%j names %j', (setting, path) => {
    expect(sqliteStore(setting).label).toBe(`SQLite ${resolve(path)}`);
  });

  test.each([
    ...[':memory:', 'file::memory:?cache=shared', 'sqlite://:memory:', 'sqlite:///:memory:'].map((url) => [
      url,
      'memory',
    ]),
    ['file:a.db?mode=memory', 'memory'],
    ['postgres://app:hunter2@db/app', 'postgres: URL'],
    ['"libsql://db?authToken=hunter2"', 'libsql: URL'],
    ['jdbc:sqlite:a.db', 'jdbc: URL'],
    ['file://server/share/a.db', 'names a host'],
    ['sqlite://app:hunter2@db/app', 'names a host'],
    ['file:100%.db', '%25'],
    ['file:a%00.db', 'NUL'],
    ...['', ' ', '""', 'file:', 'sqlite://'].map((setting) => [setting, 'no path']),
    [undefined, 'undefined'],
    ...(process.platform === 'win32' ? [] : ['C:\\a.db', 'file:///C:/a.db', 'sqlite://C:/a.db']).map(
      (path) => [path, 'Windows drive'],
    ),
  ])('%j is refused with %j, and is not quoted', (setting, reason) => {
    expect(() => sqliteStore(setting)).toThrow(reason);
    expect(() => sqliteStore(setting)).toThrow(
      expect.objectContaining({ code: 'option_invalid', message: expect.not.stringContaining('hunter2') }),
    );
  });

  test('events that version 0.1 kept in a folder named `file:` stop the start until they are moved', async () => {
    const [folder, file, previous] = [dirname(scratchPath()), scratchPath(), process.cwd()];
    const stray = join(folder, 'file:', file);
    const old = await open(stray);
    await old.insert([event('job:old')]);
    await old.close();
    process.chdir(folder);
    onTestFinished(() => process.chdir(previous));

    const refusal = { code: 'store_misconfigured', message: expect.stringContaining(stray) };
    await expect(open(`file:${file}`)).rejects.toMatchObject(refusal);
    expect(existsSync(file)).toBe(false);
    mkdirSync(dirname(file));
    renameSync(stray, file);
    await (await open(`file:${file}`)).insert([event('job:new')]);
    expect(await keysIn(file)).toEqual(['job:new', 'job:old']);
  });
});

describe('under two running stores', () => {
  async function setUp() {
    const file = scratchPath();
    const sessions = [await open(file), await open(file)];
    await sessions[0].insert([event('job:before')]);
    /** Stores an event through each, and returns the warning of the first. */
    async function goOn() {
      await Promise.all(sessions.map((session, index) => session.insert([event(`job:${index}`)])));
      const checks = await Promise.all(sessions.map((session) => session.check()));
      for (const { unsafe } of checks) expect(unsafe).toContain('deleted or replaced');
      expect(openBeside(file).pragma('integrity_check', { simple: true })).toBe('ok');
      return checks[0].unsafe;
    }
    return { file, sessions, goOn };
  }
  const savedCopy = (warning) => JSON.parse(/saved in (".*")/.exec(warning)[1]);

  test.each([
    ['the file is deleted', (file) => rmSync(file)],
    ['its folder is deleted', (file) => rmSync(dirname(file), { recursive: true })],
    ['the file is moved', (file) => renameSync(file, `${file}.old`)],
  ])('%s: new events go to a new file, and the earlier ones are saved', async (_name, change) => {
    const { file, goOn } = await setUp();
    change(file);
    const warning = await goOn();
    expect(await keysIn(file)).toEqual(['job:0', 'job:1']);
    expect(await keysIn(savedCopy(warning))).toEqual(['job:before']);
  });

  test('a backup is put in its place: new events join it, and the old log does not', async () => {
    const { file, goOn } = await setUp();
    const backup = scratchPath();
    const other = await open(backup);
    await other.insert([event('job:backup')]);
    await other.close();
    copyFileSync(backup, `${file}.new`);
    renameSync(`${file}.new`, file);
    const warning = await goOn();
    expect(await keysIn(file)).toEqual(['job:0', 'job:1', 'job:backup']);
    expect(await keysIn(savedCopy(warning))).toEqual(['job:before']);
  });

  test.each(['-wal', '-shm'])(
    'its %s file is deleted: the log is saved, and nothing more is accepted',
    async (suffix) => {
      const { file, sessions } = await setUp();
      rmSync(file + suffix);
      for (const session of sessions) {
        await expect(session.insert([event('job:after')])).rejects.toThrow(`${suffix}" was deleted`);
        await expect(session.check()).rejects.toThrow('start them again');
      }
      // A copy of the database alone is all that a kill would leave.
      copyFileSync(file, `${file}.copy`);
      expect(await keysIn(`${file}.copy`)).toEqual(['job:before']);
    },
  );

  test('ctx.transaction does not write to a deleted file', async () => {
    const { file, sessions } = await setUp();
    const transact = async (key, fn) => {
      await sessions[0].insert([event(key, { lease: { token: 1, leaseMs: 60_000 } })]);
      const step = { claim: { key, token: 1 }, owner: key, name: 'a' };
      return sessions[0].transaction(fn, step, new AbortController().signal);
    };
    await expect(transact('job:a', () => rmSync(file))).rejects.toThrow('deleted or replaced');
    await transact('job:b', (db) => db.exec('CREATE TABLE mine (id)'));
    expect(openBeside(file).prepare('SELECT * FROM mine').all()).toEqual([]);
  });
});

test.skipIf(process.platform === 'win32')(
  'check fails while the file cannot grow, and passes once it can',
  async () => {
    const file = scratchPath();
    const code = `
    import Database from 'better-sqlite3';
    const session = await sqliteStore(file).open(OPTIONS);
    let stored = 0;
    try {
      for (;;) stored += (await session.insert([event('job:' + stored)])).results.length;
    } catch {}
    const whenFull = await session.check().catch((error) => error.message);
    new Database(file).pragma('wal_checkpoint(TRUNCATE)');
    console.log(JSON.stringify({ stored, whenFull, afterwards: await session.check() }));`;
    const limited = ['-c', 'ulimit -f 2000; exec "$0" "$@"', process.execPath, ...script(file, code)];
    const { stdout } = await promisify(execFile)('sh', limited, { cwd: import.meta.dirname });
    const { stored, ...checks } = JSON.parse(stdout);
    expect(checks).toEqual({ whenFull: expect.stringContaining('space'), afterwards: { unsafe: null } });
    expect(stored).toBeGreaterThan(0);
    expect(await keysIn(file)).toHaveLength(stored);
  },
);

test('notifications of both topics reach another process, also after their folder was deleted', async () => {
  const file = scratchPath();
  const [mine, other] = [await open(file), await open(file, { name: 'other' })];
  const heard = { mine: new Set(), other: new Set() };
  mine.watch((topic) => heard.mine.add(topic));
  other.watch((topic) => heard.other.add(topic));
  async function expectToHear(topic) {
    heard.mine.clear();
    const code = `(await sqliteStore(file).open(OPTIONS)).notify('${topic}')`;
    await promisify(execFile)(process.execPath, script(file, code), { cwd: import.meta.dirname });
    await expect.poll(() => [...heard.mine]).toEqual([topic]);
  }
  await expectToHear('work');
  await expectToHear('ended');
  expect([...heard.other, ...readdirSync(`${file}-notify`)]).toEqual([]);

  heard.mine.clear();
  rmSync(`${file}-notify`, { recursive: true });
  await expect.poll(() => mine.check().then(() => [...heard.mine])).toEqual(['work', 'ended']);
  await expectToHear('ended');
});
