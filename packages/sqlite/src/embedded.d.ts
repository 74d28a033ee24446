// Written at build time by scripts/embed-thread.mjs.

/** Where this package was loaded from. A bundler may replace it with a path on the machine that built the app. */
export const location: string;
/** src/thread/main.ts, bundled. */
export const threadSource: string;
