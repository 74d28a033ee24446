/** The ceiling: it verifies and parses, and stores nothing. */
export default (_config, handle) => ({ enqueue: handle });
