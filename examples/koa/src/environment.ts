import { existsSync } from 'node:fs';
import { readConfig } from './config.js';

/** Reads `.env`. With no API key, it starts a fake Sume that ends each job after a second. */
export async function loadEnvironment() {
  if (existsSync('.env')) process.loadEnvFile();
  const config = readConfig(process.env);
  if (config.sume.reconcile.apiKey) return { config };

  const { startFakeSume } = await import('@org/sume-testing');
  const webhookUrl = `http://127.0.0.1:${config.listen.port}/webhooks/sume`;
  const fake = await startFakeSume({ realTime: true, finishAfterMs: 1_000 });
  console.log(`SUME_API_KEY is not set, so a fake Sume at ${fake.url} stands in.`);
  const env = { SUME_API_KEY: fake.apiKey, SUME_API_BASE_URL: fake.url, SUME_WEBHOOK_SECRET: fake.secret };
  return { fake, config: readConfig({ ...process.env, ...env, SUME_WEBHOOK_URL: webhookUrl }) };
}
