// Written at build time by scripts/embed-thread.mjs.

/** Where this package was loaded from, to find the driver. */
export const location: string;
/** src/thread/main.ts, bundled. */
export const threadSource: string;
