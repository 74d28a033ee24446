import { createHash, randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { type Handler, type HandlerContext, type OnDead, type Receiver, saveArtifact } from '@org/sume-core';
import type { Query } from './database.js';

declare module '@org/sume-core' {
  interface Register {
    /** Undefined for work that this app did not submit. */
    meta: { id: string } | undefined;
  }
}

const EXTENSION = /(?<=\/)(png|jpeg|webp|mp4)$/;

export class Generations {
  constructor(
    private readonly query: Query,
    private readonly publicDir: string,
  ) {}

  /** The same prompt and `Idempotency-Key` give the same generation, so a client's retry costs nothing. */
  async submit(receiver: Receiver, prompt: string, clientKey: unknown = '') {
    const request = createHash('sha256').update(`${clientKey}\n${prompt}`).digest('hex');
    const insert = 'INSERT INTO generations (id, request, prompt) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING';
    await this.query(insert, randomUUID(), request, prompt);
    const [row] = await this.query('SELECT * FROM generations WHERE request = $1', request);
    if (!row.inbox_key) await this.send(receiver, row);
    return this.find(receiver, row.id);
  }

  /** Run at boot: a crash can come between a generation's row and its `submitJob`. */
  async resume(receiver: Receiver) {
    const unsent = await this.query('SELECT * FROM generations WHERE inbox_key IS NULL');
    for (const row of unsent) await this.send(receiver, row);
  }

  /** With `wait`, answers when the result is handled, after 25 s, or when the app stops. */
  async find(receiver: Receiver, id: string, wait = false) {
    const read = () => this.query('SELECT * FROM generations LEFT JOIN refunds USING (id) WHERE id = $1', id);
    const key = wait && (await read())[0]?.inbox_key;
    if (key) await receiver.waitFor(key, { signal: AbortSignal.timeout(25_000) }).catch(() => {});
    const [row] = await read();
    return row && { ...row, files: JSON.parse(row.files) };
  }

  readonly onJob: Handler<'job'> = async (event, ctx) => {
    if (!ctx.meta || event.status === 'unknown') return;
    const files = [];
    for (const [index, artifact] of event.artifacts.entries()) {
      // The index keeps a video apart from its poster.
      const file = `/files/${ctx.meta.id}-${index}.${artifact.content_type?.match(EXTENSION)?.[0] ?? 'bin'}`;
      await ctx.step(file, () => saveArtifact(artifact, join(this.publicDir, file), { signal: ctx.signal }));
      files.push(file);
    }
    if (event.status !== 'completed') await this.refund(ctx, ctx.meta.id);
    const update = 'UPDATE generations SET status = $1, source = $2, files = $3 WHERE id = $4';
    await this.query(update, event.status, event.source, JSON.stringify(files), ctx.meta.id);
  };

  readonly onDead: OnDead = async ({ meta }, ctx) => {
    if (!meta) return;
    await this.refund(ctx, meta.id);
    await this.query("UPDATE generations SET status = 'dead' WHERE id = $1 AND source IS NULL", meta.id);
  };

  readonly onRun: Handler<'run'> = (event) =>
    this.query('INSERT INTO runs VALUES ($1, $2) ON CONFLICT DO NOTHING', event.id, event.status);

  readonly runs = () => this.query('SELECT * FROM runs');

  private async send(receiver: Receiver, { id, prompt }: Record<string, string>) {
    const job = { input: { model: 'gpt-image-2', prompt }, idempotencyKey: id, meta: { id } };
    const key = await receiver.submitJob('/v1/image-router/generate', job);
    await this.query('UPDATE generations SET inbox_key = $1 WHERE id = $2', key, id);
  }

  /** A crash just before a step is recorded repeats it, so the refund is also unique by `id`. */
  private refund(ctx: HandlerContext, id: string) {
    return ctx.step('refund', () =>
      this.query('INSERT INTO refunds VALUES ($1, 1) ON CONFLICT DO NOTHING', id),
    );
  }
}
