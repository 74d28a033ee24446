import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

export type Config = Awaited<ReturnType<typeof loadConfig>>;

/** With no API key, it starts a fake Sume that ends each job after a second. */
export async function loadConfig(env = process.env) {
  if (existsSync('.env')) process.loadEnvFile();
  const listen = { host: env.HOST || '127.0.0.1', port: Number(env.PORT || 3000) };
  const testing = env.SUME_API_KEY ? undefined : await import('@org/sume-testing');
  const fake = await testing?.startFakeSume({ realTime: true, finishAfterMs: 1_000 });
  if (fake) console.log(`SUME_API_KEY is not set, so a fake Sume at ${fake.url} stands in.`);
  const webhookUrl = fake ? `http://127.0.0.1:${listen.port}/webhooks/sume` : env.SUME_WEBHOOK_URL;
  const dataDir = resolve(env.DATA_DIR || (fake ? 'data/fake' : 'data'));
  const sume = {
    webhookUrl,
    // With neither a URL nor a secret, the app takes no webhooks and polls.
    secret: fake?.secret ?? (env.SUME_WEBHOOK_SECRET || (webhookUrl ? undefined : (false as const))),
    worker: { leaseMs: Number(env.LEASE_MS || 30_000) },
    reconcile: {
      apiKey: fake?.apiKey ?? env.SUME_API_KEY,
      baseUrl: fake?.url ?? (env.SUME_API_BASE_URL || 'https://api.open.sume.com'),
      firstPollMs: Number(env.FIRST_POLL_MS || 60_000),
    },
  };
  return { listen, dataDir, publicDir: resolve(dataDir, 'public'), sume, fake };
}
