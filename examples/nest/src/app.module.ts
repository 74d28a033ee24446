import { type DynamicModule, Inject, Module, type OnApplicationShutdown } from '@nestjs/common';
import { SumeModule } from '@org/sume-nest';
import { AppController } from './app.controller.js';
import type { Config } from './config.js';
import { openDatabase } from './database.js';
import { Generations } from './generations.js';
import { ResultsHandler } from './results.handler.js';

const DATABASE = Symbol('database');

@Module({ controllers: [AppController], providers: [ResultsHandler] })
export class AppModule implements OnApplicationShutdown {
  constructor(@Inject(DATABASE) private readonly database: { close(): unknown }) {}

  static register(config: Config): DynamicModule {
    const database = openDatabase(config);
    return {
      module: AppModule,
      imports: [SumeModule.forRoot({ ...config.sume, store: database.store })],
      providers: [
        { provide: DATABASE, useValue: database },
        { provide: Generations, useValue: new Generations(config, database.query) },
      ],
    };
  }

  /** The last hook to run, so handlers have ended by now. */
  onApplicationShutdown() {
    this.database.close();
  }
}
