/** Resolves on Ctrl-C or SIGTERM. A second one ends the process at once. */
export const interrupted = (): Promise<unknown> =>
  new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve));
