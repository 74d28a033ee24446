// What the server and the page agree on.
import type { Activity, Backlog, InboxItem, State } from '@org/sume-core';

/** Every change carries this header, which a form on another site cannot send. */
export const ACTION_HEADER = 'x-sume-dashboard';

/** The states that retrying and discarding apply to. */
export const ACTIONABLE: readonly State[] = ['pending', 'dead', 'unhandled', 'expected', 'lost'];

export type Action = 'retry' | 'discard';

type AsJson<T> = {
  [K in keyof T]: T[K] extends Date ? string : T[K] extends Date | null ? string | null : T[K];
};

export type Item = AsJson<InboxItem>;

export type Hour = AsJson<Activity>;

export interface Overview extends Backlog {
  activity: Hour[];
  types: string[];
}

export interface Page {
  items: Item[];
  cursor: string | null;
}

/** The start of a JSON text. */
export interface Preview {
  text: string;
  /** The size of the whole. */
  bytes: number;
  isCut: boolean;
}

export interface Entry extends Item {
  body: Preview | null;
  meta: Preview | null;
}

export interface Outcome {
  changed: number;
  /** Where to go on, when more may match. */
  cursor: string | null;
}
