const FORGOTTEN_AFTER_MS = 24 * 3_600_000;

/** Deliveries that were refused for one cause. The count starts again after a day with none. */
export interface RefusalCount {
  code: string;
  /** The likely fix. */
  message: string;
  count: number;
  since: Date;
  lastAt: Date;
}

export interface RefusalNote {
  causes: Record<string, { message: string; count: number; since: number; lastAt: number }>;
  /** When a delivery was last accepted, which is written only after a refusal. */
  acceptedAt: number;
}

/** Counts this process's refusals until they are added to the store's counts. */
export class Refusals {
  /** Called at each refusal. */
  onChange = () => {};
  #unsaved: RefusalNote['causes'] = {};
  #acceptedAt = 0;

  count(code: string, message: string): void {
    const now = Date.now();
    const { count = 0, since = now } = this.#unsaved[code] ?? {};
    this.#unsaved[code] = { message, count: count + 1, since, lastAt: now };
    this.onChange();
  }

  accepted(): void {
    this.#acceptedAt = Date.now();
  }

  /** The stored counts with this process's added, and the function to call if those are then stored. */
  addTo(stored: RefusalNote = { causes: {}, acceptedAt: 0 }): { note: RefusalNote; saved(): void } {
    const added = Object.entries(this.#unsaved);
    const isRecent = ([, { lastAt }]: (typeof added)[number]) => lastAt > Date.now() - FORGOTTEN_AFTER_MS;
    const causes = Object.fromEntries(Object.entries(stored.causes).filter(isRecent));
    for (const [code, own] of added) {
      const { count = 0, since = own.since } = causes[code] ?? {};
      causes[code] = { ...own, count: count + own.count, since };
    }
    const isOpen = Object.values(causes).some(({ lastAt }) => lastAt > stored.acceptedAt);
    const acceptedAt = isOpen ? Math.max(stored.acceptedAt, this.#acceptedAt) : stored.acceptedAt;
    const saved = () => {
      for (const [code, { count }] of added) {
        const own = this.#unsaved[code];
        if (own && own.count > count) this.#unsaved[code] = { ...own, count: own.count - count };
        else delete this.#unsaved[code];
      }
    };
    return { note: { causes, acceptedAt }, saved };
  }
}

export const listRefusals = ({ causes }: RefusalNote): RefusalCount[] =>
  Object.entries(causes)
    .map(([code, cause]) => ({
      code,
      ...cause,
      since: new Date(cause.since),
      lastAt: new Date(cause.lastAt),
    }))
    .sort((a, b) => b.count - a.count);

/** The causes since the last accepted delivery, without stray requests, maintenance and stopping. */
export const unresolvedRefusals = (note: RefusalNote): RefusalCount[] =>
  listRefusals(note).filter(
    ({ code, lastAt }) =>
      lastAt.getTime() > note.acceptedAt &&
      !['method_not_allowed', 'body_aborted', 'maintenance', 'stopping'].includes(code),
  );
