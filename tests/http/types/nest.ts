import { type HandlerContext, type SumeEvent, SumeHandler, SumeModule } from '@org/sume-nest';
import { type SqliteStore, sqliteStore } from '@org/sume-sqlite';

const options = { secret: process.env.SUME_WEBHOOK_SECRET, store: sqliteStore('sume.db') };

SumeModule.forRoot({ ...options, handlers: { job: (_, ctx) => ctx.transaction((db) => db.exec('')) } });
SumeModule.forRootAsync({ name: 'eu', useFactory: async () => options });
// @ts-expect-error the store is required
SumeModule.forRootAsync({ useFactory: () => ({ secret: '' }) });

export class Results {
  @SumeHandler('job.completed')
  exact(event: SumeEvent<'job.completed'>, ctx: HandlerContext<SqliteStore>) {
    return ctx.transaction((db) => db.prepare('select ?').get(event.id));
  }

  @SumeHandler('job.failed')
  @SumeHandler('job.canceled', { name: 'eu' })
  wider(_event: SumeEvent<'job'>) {}

  // @ts-expect-error the key is mistyped
  @SumeHandler('job.complete')
  mistyped() {}

  // @ts-expect-error a run is not a job
  @SumeHandler('run')
  mismatched(_event: SumeEvent<'job'>) {}

  // @ts-expect-error the key also brings failed jobs
  @SumeHandler('job')
  narrower(_event: SumeEvent<'job.completed'>) {}
}
