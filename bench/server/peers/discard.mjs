/** The ceiling: it verifies and parses, and stores nothing. */
export default (_config, tally) => ({ enqueue: tally.add, finished: () => tally.count });
