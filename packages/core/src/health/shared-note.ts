import type { Summary } from '../store/contract.js';
import { PROBLEMS, type ProblemCode, type Problems, type Raised } from './problems.js';
import type { RefusalNote, Refusals } from './refusals.js';

export const HEALTH_NOTE = 'health';

/** What the processes of one receiver tell each other through the store. */
export interface HealthNote {
  problems: Partial<Record<ProblemCode, Raised>>;
  refusals: RefusalNote;
  /** When any process last took a submission, to the minute. */
  sentAt: number;
}

const MINUTE_MS = 60_000;
const EMPTY: HealthNote = { problems: {}, refusals: { causes: {}, acceptedAt: 0 }, sentAt: 0 };

/** The stored note with what this process knows. `to` is absent if that changes nothing. */
export function mergeNote(summary: Summary, own: Problems, refusals: Refusals) {
  const from = summary.notes[HEALTH_NOTE] ?? null;
  const stored: HealthNote = from === null ? EMPTY : JSON.parse(from);
  const cleared = [...own.cleared];
  const problems: HealthNote['problems'] = Object.fromEntries(
    Object.entries(stored.problems).filter(
      ([code, { until }]) => until > Date.now() && !cleared.includes(code as ProblemCode),
    ),
  );
  for (const [code, raised] of own.current.filter(([code]) => PROBLEMS[code] === 'shared')) {
    const { since = raised.since, until = 0 } = problems[code] ?? {};
    if (raised.until > until) problems[code] = { ...raised, since: Math.min(since, raised.since) };
  }
  const counted = refusals.addTo(stored.refusals);
  const sentAt = Math.max(stored.sentAt, Math.floor(own.lastSendAt / MINUTE_MS) * MINUTE_MS);
  const note: HealthNote = { problems, refusals: counted.note, sentAt };
  const text = JSON.stringify(note);
  const saved = () => {
    counted.saved();
    for (const code of cleared) own.cleared.delete(code);
  };
  return { note, from, to: text === (from ?? JSON.stringify(EMPTY)) ? undefined : text, saved };
}
