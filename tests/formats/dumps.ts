// Each store's data as text that can be reviewed, and back.
import { execFileSync } from 'node:child_process';
import { Redis } from 'ioredis';
import { withFile } from '../faults/harness/with-file.ts';
import { findBinary } from '../support/binaries.ts';
import { redisCommand, sql } from '../support/servers.ts';
import { NAME } from './contents.ts';

const SQLITE_SCHEMA = 'SELECT type, name, sql FROM sqlite_schema WHERE sql IS NOT NULL ORDER BY rowid';

const sqlite = {
  file: 'sqlite.sql',
  dump: (file: string) =>
    withFile(file, (db) =>
      db
        .prepare(SQLITE_SCHEMA)
        .all()
        .flatMap(({ type, name, sql }) => {
          if (type !== 'table') return `${sql};`;
          const values = db
            .pragma(`table_info(${name})`)
            .map(({ name, type }) =>
              type === 'BLOB' ? `format('CAST(%Q AS BLOB)', ${name})` : `quote(${name})`,
            );
          const rows = db.prepare(`SELECT ${values.join()} FROM ${name}`).raw().all();
          return [`${sql};`, ...rows.map((row) => `INSERT INTO ${name} VALUES (${row.join(', ')});`)];
        }),
    ),
  load: (file: string, text: string) => withFile(file, (db) => db.exec(text)),
  schema: (file: string) => withFile(file, (db) => db.prepare(SQLITE_SCHEMA).all()),
};

/** Comments and settings that vary with the version of pg_dump. */
const NOISE = /^(--|\\|$|SET (?!check_function_bodies))/;

const postgres = {
  file: 'postgres.sql',
  dump(url: string) {
    const env = { ...process.env, PGOPTIONS: '-c bytea_output=escape' };
    const text = execFileSync(findBinary('pg_dump'), ['--inserts', '--no-owner', url], {
      env,
      encoding: 'utf8',
    });
    // Function bodies are kept exactly as they are.
    return text
      .split(/(AS \$_?\$[\s\S]*?\$_?\$;)/)
      .map((part, index) =>
        index % 2
          ? part
          : part
              .split('\n')
              .filter((line) => !NOISE.test(line))
              .join('\n'),
      )
      .join('')
      .replace(/(\$_?\$;)/g, '$1\n')
      .split('\n');
  },
  load: sql,
  schema: (url: string) =>
    sql(
      url,
      `SELECT pg_get_functiondef(oid) AS part FROM pg_proc WHERE pronamespace = 'sume'::regnamespace
       UNION SELECT indexdef FROM pg_indexes WHERE schemaname = 'sume'
       UNION SELECT concat_ws(' ', table_name, column_name, data_type) FROM information_schema.columns WHERE table_schema = 'sume'
       ORDER BY 1`,
    ),
};

const inPairs = (items: Buffer[]) =>
  items.flatMap((item, index) => (index % 2 ? [[items[index - 1], item]] : []));

/** One command a line, as a JSON array whose strings hold one byte in each character. */
const redis = {
  file: 'redis.jsonl',
  async dump(url: string) {
    const client = new Redis(url, { protocol: 2 });
    const commands = [];
    for (const key of (await client.keys(`*{${NAME}}*`)).sort()) {
      const readers = {
        string: async () => [['SET', key, await client.getBuffer(key)]],
        hash: async () =>
          Object.entries(await client.hgetallBuffer(key))
            .sort()
            .map((pair) => ['HSET', key, ...pair]),
        set: async () =>
          (await client.smembers(key)).sort().map((member) => ['SADD', key, Buffer.from(member)]),
        zset: async () =>
          inPairs(await client.zrangeBuffer(key, 0, -1, 'WITHSCORES')).map(([member, score]) => [
            'ZADD',
            key,
            score,
            member,
          ]),
      };
      commands.push(...(await readers[await client.type(key)]()));
    }
    client.disconnect();
    const escaped = (character: string) => `\\u00${character.charCodeAt(0).toString(16)}`;
    return commands.map((command) =>
      JSON.stringify(command.map((part) => Buffer.from(part).toString('latin1'))).replace(
        /[\x7f-\xff]/g,
        escaped,
      ),
    );
  },
  async load(url: string, text: string) {
    for (const line of text.trim().split('\n')) {
      const [command, ...args] = JSON.parse(line);
      await redisCommand(url, command, ...args.map((arg) => Buffer.from(arg, 'latin1')));
    }
  },
};

export const DUMPS = { sqlite, postgres, redis };
