// What the server and the page agree on.
import type { Activity, Backlog, InboxItem, Moment, Problem, RefusalCount } from '@org/sume-core';
import type { ArtifactLink } from '@org/sume-core/adapter';

/** Every change carries this header, which a form on another site cannot send. */
export const ACTION_HEADER = 'x-sume-dashboard';
/** The server's clock, in every JSON reply. The browser's may be minutes off. */
export const TIME_HEADER = 'x-sume-time';

type AsJson<T> = {
  [K in keyof T]: T[K] extends Date ? string : T[K] extends Date | null ? string | null : T[K];
};

export interface Item extends AsJson<InboxItem> {
  /** What `receivedAt` is the time of, and what `attempts` counts. */
  names: { time: string; attempt: string };
  isActionable: boolean;
}

export type Hour = AsJson<Activity>;

export interface Overview extends Backlog {
  activity: Hour[];
  types: string[];
}

export interface Status {
  name: string;
  store: string;
  problems: AsJson<Problem>[];
  refusals: AsJson<RefusalCount>[];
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
  meaning: string;
  timeline: AsJson<Moment>[];
  artifacts: ArtifactLink[];
  endpoint: string | null;
  /** The event, or what a submission sends. */
  body: Preview | null;
  whyNoBody: string;
  meta: Preview | null;
  /** What erasing would do. Null if it is running or already erased. */
  eraseEffect: string | null;
}
