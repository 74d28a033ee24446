import { type Client, isCluster } from './database.js';

/** Hears of pending events on a connection of its own, as subscribing takes one over. Returns how to stop. */
export function listen(client: Client, channel: string, wake: () => void): () => void {
  const options = { lazyConnect: false, enableOfflineQueue: true };
  const listener = isCluster(client)
    ? client.duplicate([], options)
    : client.duplicate({ ...options, disconnectTimeout: 200 });
  listener.on('error', () => {});
  listener.on('message', wake);
  // Events may have come while it was away.
  listener.on('ready', () => listener.subscribe(channel).then(wake, () => {}));
  return () => listener.disconnect();
}
