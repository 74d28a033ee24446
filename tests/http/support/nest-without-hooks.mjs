// A Nest app with a default main.ts, whose handler never ends. Its arguments are a SQLite file and a secret.
import { Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { SumeModule } from '@org/sume-nest';
import { sqliteStore } from '@org/sume-sqlite';

const [file, secret] = process.argv.slice(2);
const job = () => new Promise(() => process.send('handling'));

class AppModule {}
const sume = SumeModule.forRoot({
  secret,
  store: sqliteStore(file),
  worker: { leaseMs: 500 },
  handlers: { job },
});
Module({ imports: [sume] })(AppModule);

const app = await NestFactory.create(AppModule, { logger: false });
await app.listen(0, '127.0.0.1');
process.send(await app.getUrl());
