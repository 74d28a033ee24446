import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { StoreSession } from '@org/sume-core/store';
import { inject, type TestContext, vi } from 'vitest';
import { openStore } from '../../support/open-store.mjs';
import { startPostgres, startRedis } from '../../support/servers.ts';
import { scratchPath } from '../../support/stores.ts';
import { createEffects, OPEN, type Place, readHoldings } from './holdings.ts';
import { Ledger } from './ledger.ts';
import { PATIENTLY, report, seeded } from './plan.ts';
import { type Launch, Replica } from './replica.ts';
import { SECRET, Sender } from './sender.ts';

/** Anything else is read by receiver.mjs. `worker` and `retry` are laid over the defaults below. */
type App = Omit<Launch, 'app'> & Record<string, unknown> & { worker?: object; retry?: object };

export const until = <T>(isMet: () => T | Promise<T>) => vi.waitUntil(isMet, PATIENTLY);

/** Replicas on one store, the sender in front of them, and the ledger that judges them. */
export class Rig {
  readonly ledger = new Ledger();
  readonly replicas = new Set<Replica>();
  /** Replicas that get no deliveries. */
  readonly workersOnly = new Set<Replica>();
  readonly random: (below: number) => number;
  readonly sender: Sender;
  readonly place: Place;
  readonly #context: TestContext;
  readonly #label: string;
  #isClosed = false;

  constructor(context: TestContext, place: Place) {
    this.#context = context;
    this.#label = `${place.kind} | ${context.task.name}`;
    this.place = place;
    this.random = seeded(this.#label);
    const ports = () => [...this.replicas].flatMap((one) => (!this.workersOnly.has(one) && one.port) || []);
    this.sender = new Sender(this.ledger, ports, seeded(`${this.#label} sender`));
    context.onTestFinished(async () => {
      this.#isClosed = true;
      this.sender.close();
      await Promise.all([...this.replicas].map((replica) => replica.end('SIGKILL')));
    });
  }

  start({ under, clockFile, worker, retry, location, storeOptions, options: others, ...app }: App = {}) {
    if (this.#isClosed) throw new Error('The test is over.');
    const { kind, name } = this.place;
    const options = {
      ...others,
      name,
      secret: SECRET,
      worker: { leaseMs: 1_000, ...worker },
      retry: { baseMs: 50, capMs: 500, ...retry },
    };
    const store = { kind, location: location ?? this.place.location, options: storeOptions };
    const launch = { under, clockFile, app: { handles: ['job'], ...app, store, options } };
    const replica = new Replica(launch, this.ledger);
    this.replicas.add(replica);
    replica.exited.then(() => this.replicas.delete(replica));
    return replica.listening;
  }

  startTwo(app?: App) {
    return Promise.all([this.start(app), this.start(app)]);
  }

  /** Waits until `count` more deliveries have been answered with `status`. */
  async answers(status: number, count = 10) {
    const target = this.ledger.answered(status) + count;
    await until(() => this.ledger.answered(status) >= target);
  }

  async inspect<T>(read: (session: StoreSession) => Promise<T>): Promise<T> {
    const session = await openStore(this.place).open({ ...OPEN, name: this.place.name });
    return read(session).finally(() => session.close());
  }

  /** Lets the replicas work off what they can, and then reads the store. */
  whenIdle<T>(read: (session: StoreSession) => Promise<T>): Promise<T> {
    return this.inspect(async (session) => {
      const endsAt = performance.now() + PATIENTLY.timeout;
      const isIdle = async () => Object.values((await session.summary()).dueAt).every((at) => at === null);
      while (!(await isIdle()) && performance.now() < endsAt) await sleep(100);
      // The replicas' last notes may still be in their pipes.
      await sleep(100);
      return read(session);
    });
  }

  /** Ends the load, and returns the broken promises. */
  async audit(): Promise<string[]> {
    await this.sender.finish();
    const withSteps = () => [...this.ledger.entries.values()].some(({ ran }) => ran.length > 0);
    return this.ledger.check(
      await this.whenIdle((session) => readHoldings(this.place, session, withSteps())),
    );
  }

  async expectPromisesKept(faults: object) {
    const broken = await this.audit();
    const { totals } = this.ledger;
    this.#context.expect(broken.slice(0, 10), `${broken.length} broken promises`).toEqual([]);
    this.#context.expect(totals.acknowledged).toBeGreaterThan(0);
    this.report({ ...faults, ...totals });
  }

  /** Prints the counts in a soak, and hands them to table-reporter.ts. */
  report(counts: object) {
    Object.assign(this.#context.task.meta, counts, { kind: this.place.kind });
    report(this.#label, counts);
  }
}

export async function rigAt(context: TestContext, kind: string, location: string) {
  const place = { kind, location, name: `faults-${randomUUID()}` };
  await createEffects(place);
  return new Rig(context, place);
}

/** On the servers that all suites share, which must not be harmed. */
export const sharedRig = (context: TestContext, kind: string) =>
  rigAt(context, kind, kind === 'sqlite' ? scratchPath() : inject('shared')[kind]);

/** On a server of its own. SQLite has none. */
export async function privateRig(
  context: TestContext,
  kind: string,
  options: { parent?: string; settings?: object } = {},
) {
  const server = await { postgres: startPostgres, redis: startRedis }[kind]?.(options);
  context.onTestFinished(() => server?.remove());
  const file = options.parent ? join(options.parent, 'sume.db') : scratchPath();
  return { server, rig: await rigAt(context, kind, server?.url ?? file) };
}
