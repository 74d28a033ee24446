import {
  type Claim,
  type ClaimId,
  type ClaimRequest,
  type Expectation,
  HOUR_MS,
  type HourActivity,
  type InsertResult,
  type Kind,
  type NewEvent,
  QUEUES,
  type QueueName,
  type Row,
  type RowDetails,
  type State,
  type StepId,
  type StepRecord,
  type StepStatus,
  type Submission,
  stepOwner,
  stepsGoWith,
  type Topic,
  type Update,
} from '@org/sume-core/store';

export interface MemoryRow extends Row, RowDetails {
  token: number | null;
  digest: string | null;
  isErased: boolean;
  isPruned: boolean;
}

const blank = (key: string, kind: Kind, now: number): MemoryRow => ({
  ...{ key, kind, state: 'pending', receivedAt: now, dueAt: now, attempts: 0, lapses: 0 },
  ...{ type: null, source: null, error: null, endedAt: null, link: null, token: null, digest: null },
  ...{ body: null, meta: null, trace: null, history: null, expectedAt: null, sentAt: null },
  ...{ isErased: false, isPruned: false },
});

export const earliest = (times: (number | null)[]): number | null =>
  times.reduce((least, time) => (least === null || (time !== null && time < least) ? time : least), null);

export const visible = ({ token, digest, isErased, isPruned, ...row }: MemoryRow): Row & RowDetails => row;

/** The rows of one receiver's name, and the rules by which they change. */
export class Space {
  readonly createdAt: number;
  readonly rows = new Map<string, MemoryRow>();
  readonly hours = new Map<number, HourActivity>();
  readonly notes = new Map<string, string>();
  readonly listeners = new Set<(topic: Topic) => void>();
  readonly #steps = new Map<string, StepRecord[]>();
  readonly #byState = new Map<string, Set<MemoryRow>>();
  readonly #unanswered = new Set<string>();

  constructor(createdAt: number) {
    this.createdAt = createdAt;
  }

  get hasUnansweredSend(): boolean {
    return this.#unanswered.size > 0;
  }

  inStates(kind: Kind, states: readonly State[]): MemoryRow[] {
    return states.flatMap((state) => [...this.#members({ kind, state })]);
  }

  count(kind: Kind, state: State): number {
    return this.#members({ kind, state }).size;
  }

  put(row: MemoryRow): MemoryRow {
    const old = this.rows.get(row.key);
    if (old) this.#members(old).delete(old);
    this.#members(row).add(row);
    this.#unanswered[row.sentAt === null ? 'delete' : 'add'](row.key);
    this.rows.set(row.key, row);
    return row;
  }

  dueAt(queue: QueueName): number | null {
    return earliest(this.inStates(QUEUES[queue].kind, QUEUES[queue].from).map((row) => row.dueAt));
  }

  insert({ key, type, source, trace, body, lease }: NewEvent, now: number): InsertResult {
    const old = this.rows.get(key);
    if (old && (old.type !== null || old.isErased)) return { stored: false, state: old.state };
    const kept = old && { meta: old.meta, link: old.link, history: old.history, expectedAt: old.expectedAt };
    const row = { ...blank(key, 'event', now), ...kept, type, source, trace, body: new Uint8Array(body) };
    this.put(
      lease ? { ...row, state: 'running', attempts: 1, token: lease.token, dueAt: now + lease.leaseMs } : row,
    );
    this.#hour(now).arrived += 1;
    return { stored: true, expectation: kept ?? null };
  }

  expect({ key, body, meta, link, history, dueInMs }: Expectation, now: number): void {
    const old = this.rows.get(key);
    if (!old) {
      const fields = { body, meta, link, history, expectedAt: now, dueAt: now + dueInMs };
      this.put({ ...blank(key, 'event', now), ...fields, state: 'expected' });
    } else if (!old.isPruned && !old.isErased) {
      if (old.expectedAt === null && old.state === 'pending' && old.attempts === 0)
        old.dueAt = earliest([old.dueAt, now]);
      old.meta = meta ?? old.meta;
      old.link ??= link;
      old.history ??= history;
      old.expectedAt ??= now;
    }
  }

  submit(submission: Submission, now: number): string {
    const { key } = submission;
    return (this.rows.get(key) ?? this.put({ ...blank(key, 'submission', now), ...submission })).digest ?? '';
  }

  update(update: Update, now: number): boolean {
    const { key, state, dueInMs, attempts, lapses, error, isSent, followUps } = update;
    const old = this.rows.get(key);
    if (old?.token !== update.token) return false;
    if (old.state !== 'running' && old.state !== 'expected') return old.state === state;
    if (old.kind === 'event' && old.state === 'running' && error !== undefined) this.#hour(now).failed += 1;
    const isWaitOver = update.untilExpected && old.expectedAt !== null;
    this.put({
      ...old,
      ...{ state, attempts, lapses },
      dueAt: dueInMs === null ? null : now + (isWaitOver ? 0 : dueInMs),
      endedAt: dueInMs === null ? now : null,
      error: error ?? old.error,
      history: update.history ?? old.history,
      link: update.link ?? old.link,
      sentAt: isSent === false ? null : (old.sentAt ?? (isSent ? now : null)),
    });
    if (followUps?.expectation) this.expect(followUps.expectation, now);
    if (followUps?.event) this.insert(followUps.event, now);
    if (followUps?.onDead) this.put({ ...blank(followUps.onDead, 'onDead', now), link: key });
    return true;
  }

  claim({ queue, limit, maxBytes, types, token, leaseMs }: ClaimRequest, now: number): Claim[] {
    const { kind, to } = QUEUES[queue];
    const due = (state: State) =>
      this.inStates(kind, [state])
        .filter((row) => (state === 'unhandled' ? types.includes(row.type ?? '') : (row.dueAt ?? 0) <= now))
        .sort((a, b) => (a.dueAt ?? a.receivedAt) - (b.dueAt ?? b.receivedAt));
    const states: State[] = queue === 'polls' ? ['expected'] : ['running', 'unhandled', 'pending'];
    const claims: Claim[] = [];
    let bytes = 0;
    for (const old of states.flatMap(due).slice(0, limit)) {
      if (bytes >= maxBytes) break;
      bytes += old.body?.length ?? 0;
      const lapsed = old.state === 'running';
      const counts = { attempts: old.attempts + 1, lapses: old.lapses + Number(lapsed) };
      const row = this.put({ ...old, ...counts, state: to, token, dueAt: now + leaseMs, endedAt: null });
      const finished = queue === 'events' ? this.stepsOf(row).map(({ name }) => name) : [];
      claims.push({ ...visible(row), lapsed, finished });
    }
    return claims;
  }

  holds({ key, token }: ClaimId): boolean {
    const row = this.rows.get(key);
    return row?.token === token && row.state === 'running';
  }

  stepsOf(row: Row): StepRecord[] {
    return this.#steps.get(stepOwner(row)) ?? [];
  }

  readStep({ claim, owner, name }: StepId): StepStatus {
    if (!this.holds(claim)) return 'lease_lost';
    const record = this.#steps.get(owner)?.find((each) => each.name === name);
    return record ? { result: record.result } : 'new';
  }

  writeStep(step: StepId, result: string | null, finishedAt: number): StepStatus {
    const { owner, name } = step;
    const status = this.readStep(step);
    if (status === 'new')
      this.#steps.set(owner, [...(this.#steps.get(owner) ?? []), { name, result, finishedAt }]);
    return status;
  }

  erase(key: string, now: number): boolean {
    const old = this.rows.get(key) ?? blank(key, 'event', now);
    if (old.state === 'running') return false;
    const hasEnded = old.state === 'done' || old.state === 'discarded';
    const row: MemoryRow = hasEnded ? old : { ...old, state: 'discarded', dueAt: null, endedAt: now };
    this.strip({ ...row, token: null, isErased: true });
    return true;
  }

  /** Removes all that pruning and erasing both remove. */
  strip(row: MemoryRow): void {
    this.#steps.delete(stepsGoWith(row) ?? '');
    this.put({ ...row, body: null, meta: null, trace: null, error: null, history: null });
  }

  #members({ kind, state }: Pick<Row, 'kind' | 'state'>): Set<MemoryRow> {
    const members = this.#byState.get(`${kind} ${state}`) ?? new Set();
    this.#byState.set(`${kind} ${state}`, members);
    return members;
  }

  #hour(now: number): HourActivity {
    const hour = Math.floor(now / HOUR_MS);
    const entry = this.hours.get(hour) ?? { hour, arrived: 0, failed: 0 };
    this.hours.set(hour, entry);
    return entry;
  }
}
