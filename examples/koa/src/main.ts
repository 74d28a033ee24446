import { createApp } from './app.js';
import { loadEnvironment } from './environment.js';

const { config, fake } = await loadEnvironment();
const { app, receiver, close } = createApp(config);
await receiver.start();
const server = app
  .listen(config.listen)
  .on('listening', () => console.log(`Listening on port ${config.listen.port}.`));

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.once(signal, () => server.close(() => close().then(() => fake?.close())));
}
