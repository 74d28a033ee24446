import { type DynamicModule, Module } from '@nestjs/common';
import { SumeModule } from '@org/sume-nest';
import { AppController } from './app.controller.js';
import type { Config } from './config.js';
import { openDatabase } from './database.js';
import { Generations } from './generations.js';

@Module({ controllers: [AppController] })
class AppModule {}

export function appModule(config: Config): DynamicModule {
  const { store, query, close } = openDatabase(config.dataDir);
  const generations = new Generations(query, config.publicDir);
  return {
    module: AppModule,
    imports: [SumeModule.forRoot({ ...config.sume, store, onDead: generations.onDead })],
    providers: [
      { provide: Generations, useValue: generations },
      // Nest runs this hook last, so handlers have ended by then.
      { provide: 'database', useValue: { onApplicationShutdown: close } },
    ],
  };
}
