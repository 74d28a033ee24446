import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';

/** Debian keeps PostgreSQL's programs, and PgBouncer, off a user's PATH. */
function folders() {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  const debian = versions
    .sort((a, b) => Number(b) - Number(a))
    .map((version) => join(DEBIAN_POSTGRES, version, 'bin'));
  return [...debian, ...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
}

export const findBinary = (name: string) =>
  folders()
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));

const NEEDS = {
  postgres: { binaries: ['initdb', 'postgres'], install: 'postgresql', suites: 'PostgreSQL' },
  pgbouncer: {
    binaries: ['initdb', 'postgres', 'pgbouncer'],
    install: 'postgresql pgbouncer',
    suites: 'PgBouncer',
  },
  redis: { binaries: ['redis-server'], install: 'redis-server', suites: 'Redis and Redis Cluster' },
  strace: { binaries: ['strace'], install: 'strace', suites: 'system-call trace' },
  chromium: { binaries: ['chromium'], install: 'chromium', suites: 'browser' },
};

export const has = (need: keyof typeof NEEDS) => NEEDS[need].binaries.every(findBinary);

/** One line for each group of suites that cannot run here. */
export const missingSuites = () =>
  Object.values(NEEDS)
    .filter(({ binaries }) => !binaries.every(findBinary))
    .map(
      ({ suites, install }) =>
        `The ${suites} suites did not run. To run them: sudo apt-get install ${install}`,
    );
