import {
  type HandlerContext,
  type SumeEvent,
  SumeHandler,
  SumeModule,
  type SumeReceiver,
} from '@org/sume-nest';
import { sqliteStore } from '@org/sume-sqlite';

SumeModule.forRootAsync({
  useFactory: () => ({
    secret: '',
    store: sqliteStore('sume.db'),
    handlers: { run: (_, ctx) => ctx.transaction((db) => db.prepare('select ?').get(ctx.meta?.orderId)) },
  }),
});

export class Orders {
  constructor(private readonly sume: SumeReceiver) {}

  async submit() {
    const request = { input: {}, idempotencyKey: 'key' };
    await this.sume.submitJob('/v1/generate', { ...request, meta: { orderId: 1 } });
    // @ts-expect-error the id is a number
    await this.sume.submitJob('/v1/generate', { ...request, meta: { orderId: '1' } });
    // @ts-expect-error the field is mistyped
    await this.sume.expectJob({ request_id: 'job_1' }, { meta: { order: 1 } });
  }

  @SumeHandler('job.completed', { id: 'billing' })
  async bill(_event: SumeEvent<'job.completed'>, ctx: HandlerContext) {
    ctx.meta?.orderId satisfies number | undefined;
    // @ts-expect-error there is no such field
    ctx.meta?.userId;
    await ctx.transaction((db) => db.exec('select 1'));
    // @ts-expect-error the client is SQLite's
    await ctx.transaction((db) => db.query('select 1'));
  }
}
