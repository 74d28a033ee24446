import { buildApp } from './app.js';
import { loadEnvironment } from './environment.js';

const { config, fake } = await loadEnvironment();
const app = await buildApp(config, { logger: true });
await app.listen(config.listen);

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.once(signal, async () => {
    await app.close();
    await fake?.close();
  });
}
