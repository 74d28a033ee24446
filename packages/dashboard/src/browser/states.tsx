import type { State } from '@org/sume-core';

export const STATES: Record<State, { label: string; meaning: string }> = {
  pending: { label: 'Pending', meaning: 'Awaits an attempt' },
  running: { label: 'Running', meaning: 'In a handler now' },
  done: { label: 'Done', meaning: 'Handled' },
  dead: { label: 'Dead', meaning: 'No longer retried' },
  unhandled: { label: 'Unhandled', meaning: 'Has no handler' },
  discarded: { label: 'Discarded', meaning: 'Given up by hand' },
  expected: { label: 'Expected', meaning: 'No result yet' },
  lost: { label: 'Lost', meaning: 'Result never came' },
};

export const Badge = ({ state }: { state: State }) => (
  <span class="badge" data-state={state}>
    {STATES[state].label}
  </span>
);

export const Alert = ({ text }: { text: string | undefined }) =>
  text ? (
    <p class="problem" role="alert">
      {text}
    </p>
  ) : null;
