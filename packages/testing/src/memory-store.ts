import {
  type Batch,
  type BatchResult,
  type Claim,
  type ClaimRequest,
  HOUR_MS,
  type HourActivity,
  type InsertResult,
  leavesPending,
  type NewEvent,
  newestFirst,
  QUEUE_STATES,
  type State,
  type Store,
  type StoredRow,
  type StoreSession,
  type Summary,
  type Update,
} from '@org/sume-core/store';

type MemoryRow = StoredRow & { token: number | null };

const BLANK = { type: null, source: null, attempts: 0, suspicion: 0, error: null, trace: null, token: null };

const earliest = (times: (number | null)[]): number | null =>
  times.reduce((least, time) => (least === null || (time !== null && time < least) ? time : least), null);

const copy = ({ token: _token, ...row }: MemoryRow): StoredRow => row;

/** The rows of one receiver's name. */
class Space {
  readonly rows = new Map<string, MemoryRow>();
  readonly hours = new Map<number, HourActivity>();
  readonly watchers = new Set<() => void>();
  bookmark: string | null = null;
  readonly #byState = new Map<State, Set<MemoryRow>>();

  inStates(states: readonly State[]): MemoryRow[] {
    return states.flatMap((state) => [...(this.#byState.get(state) ?? [])]);
  }

  get counts(): Summary['counts'] {
    return Object.fromEntries([...this.#byState].map(([state, rows]) => [state, rows.size]));
  }

  put(row: MemoryRow): MemoryRow {
    const old = this.rows.get(row.key);
    if (old) this.#byState.get(old.state)?.delete(old);
    this.#byState.set(row.state, (this.#byState.get(row.state) ?? new Set<MemoryRow>()).add(row));
    this.rows.set(row.key, row);
    return row;
  }

  dueAt(queue: ClaimRequest['queue']): number | null {
    return earliest(this.inStates(QUEUE_STATES[queue]).map((row) => row.dueAt));
  }

  insert(
    { key, type, source, trace, body }: NewEvent,
    lease: Batch['lease'] | undefined,
    now: number,
  ): InsertResult {
    const old = this.rows.get(key);
    if (old?.type) return { stored: false, state: old.state };
    const meta = old?.meta ?? null;
    const row = { ...BLANK, key, type, source, trace, meta, body: new Uint8Array(body), receivedAt: now };
    if (lease)
      this.put({ ...row, state: 'running', attempts: 1, token: lease.token, dueAt: now + lease.leaseMs });
    else this.put({ ...row, state: 'pending', dueAt: now });
    this.#hour(now).arrived += 1;
    return { stored: true, meta };
  }

  update({ key, token, state, dueInMs, attempts, suspicion, error }: Update, now: number): boolean {
    const old = this.rows.get(key);
    if (old?.token !== token || !['running', 'expected', state].includes(old.state)) return false;
    if (old.state === 'running' && error !== null) this.#hour(now).failed += 1;
    const dueAt = dueInMs === null ? null : now + dueInMs;
    this.put({ ...old, state, attempts, suspicion, dueAt, error: error ?? old.error });
    return true;
  }

  claim({ queue, limit, token, leaseMs, adopt }: ClaimRequest, now: number): Claim[] {
    const due = this.inStates(QUEUE_STATES[queue]).filter((row) => row.dueAt !== null && row.dueAt <= now);
    const adopted = this.inStates(adopt ? ['unhandled'] : []).filter(
      (row) => adopt?.types.includes(row.type ?? '') && row.receivedAt >= now - adopt.withinMs,
    );
    const state = queue === 'events' ? 'running' : 'expected';
    return [...due, ...adopted]
      .sort((a, b) => (a.dueAt ?? a.receivedAt) - (b.dueAt ?? b.receivedAt))
      .slice(0, limit)
      .map((old) => {
        const row = this.put({ ...old, state, token, attempts: old.attempts + 1, dueAt: now + leaseMs });
        return { ...copy(row), lapsed: old.state === 'running' };
      });
  }

  #hour(now: number): HourActivity {
    const hour = Math.floor(now / HOUR_MS);
    const entry = this.hours.get(hour) ?? { hour, arrived: 0, failed: 0 };
    this.hours.set(hour, entry);
    return entry;
  }
}

function sessionOn(space: Space, clock: () => number): StoreSession {
  let watcher = () => {};
  const wakeOthers = () => {
    for (const wake of space.watchers) if (wake !== watcher) wake();
  };
  return {
    async commit(batch) {
      const now = clock();
      const { inserts, lease, updates } = batch;
      const result: BatchResult = {
        now,
        inserted: inserts.map((event, index) =>
          space.insert(event, index < lease.count ? lease : undefined, now),
        ),
        updated: updates.map((update) => space.update(update, now)),
      };
      if (leavesPending(batch, result)) wakeOthers();
      return result;
    },
    async claim(request) {
      const now = clock();
      return { now, claims: space.claim(request, now), nextDueAt: space.dueAt(request.queue) };
    },
    async expect(expectations) {
      const now = clock();
      for (const { key, body, meta, dueInMs } of expectations) {
        const old = space.rows.get(key);
        if (old) old.meta = meta ?? old.meta;
        else
          space.put({ ...BLANK, key, body, meta, state: 'expected', receivedAt: now, dueAt: now + dueInMs });
      }
    },
    async get(key) {
      const row = space.rows.get(key);
      return row && copy(row);
    },
    async list({ states, since, until, after, limit }) {
      const rows = space
        .inStates(states)
        .filter(({ receivedAt }) => receivedAt >= since && receivedAt < until)
        .filter(
          ({ receivedAt, key }) =>
            !after ||
            receivedAt < after.receivedAt ||
            (receivedAt === after.receivedAt && key < after.tiebreak),
        );
      return newestFirst(
        rows.map((row) => ({ ...copy(row), tiebreak: row.key })),
        limit,
      );
    },
    async move(keys, from, state) {
      const now = clock();
      const rows = keys.flatMap((key) => space.rows.get(key) ?? []).filter((row) => from.includes(row.state));
      for (const row of rows) {
        const fresh = state === 'discarded' ? {} : { attempts: 0, suspicion: 0 };
        const receivedAt = state === 'expected' ? now : row.receivedAt;
        space.put({ ...row, ...fresh, state, receivedAt, token: null, dueAt: now });
      }
      if (rows.length > 0 && state === 'pending') wakeOthers();
      return rows.length;
    },
    async prune(olderThanMs, limit) {
      const before = clock() - olderThanMs;
      const old = space
        .inStates(['done', 'discarded'])
        .filter((row) => row.dueAt !== null && row.dueAt <= before);
      return old.slice(0, limit).map((row) => space.put({ ...row, body: null, meta: null, dueAt: null }))
        .length;
    },
    summary: async () => ({
      now: clock(),
      counts: space.counts,
      oldestPendingAt: earliest(space.inStates(['pending']).map((row) => row.receivedAt)),
      eventsDueAt: space.dueAt('events'),
      expectationsDueAt: space.dueAt('expectations'),
    }),
    activity: async (hours) =>
      [...space.hours.values()]
        .filter(({ hour }) => hour > Math.floor(clock() / HOUR_MS) - hours)
        .map((entry) => ({ ...entry })),
    bookmark: async () => ({ value: space.bookmark, now: clock() }),
    async swapBookmark(from, to) {
      if (space.bookmark !== from) return false;
      space.bookmark = to;
      return true;
    },
    watch(wake) {
      watcher = wake;
      space.watchers.add(wake);
    },
    async close() {
      space.watchers.delete(watcher);
    },
  };
}

/**
 * A store for tests. Nothing is durable, and it has no `ctx.transaction`. Its rows last as long as
 * the object, so two receivers can share it. Pass `now` to move its clock.
 */
export function memoryStore({ now = () => Date.now() }: { now?: () => number } = {}): Store<never> {
  const spaces = new Map<string, Space>();
  return {
    async open({ name }) {
      const space = spaces.get(name) ?? new Space();
      spaces.set(name, space);
      return sessionOn(space, now);
    },
  };
}
