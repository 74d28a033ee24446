import type { Backlog, State } from '@org/sume-core';
import { durationText } from '../input/duration.js';
import { type Cell, type Style, table } from './text.js';

const STYLES: Partial<Record<State, Style>> = {
  done: 'green',
  dead: 'red',
  lost: 'red',
  unhandled: 'yellow',
};

export const stateCell = (state: State): Cell => ({ text: state, style: STYLES[state] });

export function backlogText({ counts, submissions, oldestPendingMs }: Backlog): string {
  const hasSubmissions = Object.values(submissions).some(Boolean);
  const rows = (Object.keys(counts) as State[]).map((state) => [
    stateCell(state),
    counts[state],
    ...(hasSubmissions ? [submissions[state]] : []),
  ]);
  const age =
    counts.pending > 0 ? `\n\nThe oldest pending event is ${durationText(oldestPendingMs / 1000)} old.` : '';
  return table(['STATE', 'COUNT', ...(hasSubmissions ? ['SUBMISSIONS'] : [])], rows) + age;
}
