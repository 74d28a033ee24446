import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { AppModule } from './app.module.js';
import { loadEnvironment } from './environment.js';

const { config } = await loadEnvironment();
const app = await NestFactory.create<NestExpressApplication>(AppModule.register(config));
app.useStaticAssets(config.publicDir);
app.enableShutdownHooks();
await app.listen(config.listen.port, config.listen.host);
