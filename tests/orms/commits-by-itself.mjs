// A worker whose ORM commits inside `ctx.transaction`. It is killed before the function returns.
import { createReceiver } from '@org/sume-core';
import { postgresStore } from '@org/sume-postgres';
import { drizzle } from 'drizzle-orm/node-postgres';
import { DataSource, EntitySchema } from 'typeorm';

const [url, orm] = process.argv.slice(2);

const REFUNDS = {
  drizzle: (client) => drizzle(client).transaction((tx) => tx.execute('INSERT INTO refunds DEFAULT VALUES')),
  async typeorm(client) {
    const columns = { id: { type: Number, primary: true, generated: true } };
    const entities = [new EntitySchema({ name: 'refunds', columns })];
    const runner = (
      await new DataSource({ type: 'postgres', url, entities }).initialize()
    ).createQueryRunner();
    runner.databaseConnection = client;
    await runner.manager.save('refunds', {});
  },
};

const job = (_event, ctx) =>
  ctx.transaction(async (client) => {
    await REFUNDS[orm](client);
    process.kill(process.pid, 'SIGKILL');
  });

await createReceiver({
  secret: 'unused',
  store: postgresStore(url),
  handlers: { job },
  worker: { leaseMs: 3000 },
}).start();
