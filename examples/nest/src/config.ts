import { resolve } from 'node:path';

export type Config = ReturnType<typeof readConfig>;

export function readConfig(env: NodeJS.ProcessEnv) {
  const dataDir = resolve(env.DATA_DIR || 'data');
  return {
    listen: { host: env.HOST || '127.0.0.1', port: Number(env.PORT || 3000) },
    databaseFile: resolve(dataDir, 'app.db'),
    publicDir: resolve(dataDir, 'public'),
    webhookUrl: env.SUME_WEBHOOK_URL || undefined,
    sume: {
      secret: env.SUME_WEBHOOK_SECRET,
      worker: { leaseMs: Number(env.LEASE_MS || 30_000) },
      reconcile: {
        apiKey: env.SUME_API_KEY,
        baseUrl: env.SUME_API_BASE_URL || 'https://api.open.sume.com',
        firstPollMs: Number(env.FIRST_POLL_MS || 60_000),
      },
    },
  };
}
