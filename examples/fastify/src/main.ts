import { buildApp } from './app.js';
import { loadConfig } from './config.js';

const config = await loadConfig();
const app = await buildApp(config, { logger: true });
await app.listen(config.listen);
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => app.close().then(config.fake?.close));
