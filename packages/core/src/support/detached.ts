import { context, ROOT_CONTEXT } from '@opentelemetry/api';

/** Runs background work outside the trace of whichever request happened to wake it. */
export const detached = <T>(work: () => T): T => context.with(ROOT_CONTEXT, work);
