import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { appModule } from './app.module.js';
import { loadConfig } from './config.js';

const config = await loadConfig();
const app = await NestFactory.create<NestExpressApplication>(appModule(config));
app.useStaticAssets(config.publicDir);
app.enableShutdownHooks();
await app.listen(config.listen.port, config.listen.host);
