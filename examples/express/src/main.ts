import { createApp } from './app.js';
import { loadConfig } from './config.js';

const config = await loadConfig();
const { server, stop } = await createApp(config);
server.listen(config.listen, () => console.log(`Listening on port ${config.listen.port}.`));
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stop().then(config.fake?.close));
