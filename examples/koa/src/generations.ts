import { randomUUID } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { HandlerContext, Receiver, SumeEvent } from '@org/sume-koa';
import type { Config } from './config.js';
import type { Query } from './database.js';

const EXTENSIONS = new Map([
  ['image/png', 'png'],
  ['image/jpeg', 'jpg'],
  ['image/webp', 'webp'],
]);

/** The app's own work. Each `record` method is safe to run twice, as a handler must be. */
export class Generations {
  constructor(
    private readonly config: Config,
    private readonly query: Query,
  ) {}

  async submit(prompt: string, receiver: Receiver) {
    const { apiKey, baseUrl } = this.config.sume.reconcile;
    const response = await fetch(new URL('/v1/image-router/generate', baseUrl), {
      method: 'POST',
      headers: { authorization: `Bearer ${apiKey}`, 'content-type': 'application/json' },
      body: JSON.stringify({ model: 'gpt-image-2', prompt, webhook_url: this.config.webhookUrl }),
      redirect: 'error',
      signal: AbortSignal.timeout(30_000),
    });
    if (!response.ok) throw new Error(`Sume answered the submission with ${response.status}.`);
    const { data } = (await response.json()) as { data: { request_id: string } };
    const id = randomUUID();
    await this.query(
      'INSERT INTO generations (id, job_id, prompt) VALUES ($1, $2, $3)',
      id,
      data.request_id,
      prompt,
    );
    await receiver.expectJob(data);
    return this.find(id);
  }

  async find(id: string) {
    const [row] = await this.query('SELECT * FROM generations WHERE id = $1', id);
    return row && { ...row, files: JSON.parse(row.files ?? '[]') };
  }

  async recordJob(event: SumeEvent<'job'>, { signal }: Pick<HandlerContext, 'signal'>) {
    const [row] = await this.query('SELECT id FROM generations WHERE job_id = $1', event.id);
    // A webhook can beat our own INSERT. Throwing has it retried.
    if (!row) throw new Error('No generation has this job yet.');
    await mkdir(join(this.config.publicDir, 'files'), { recursive: true });
    const files = [];
    for (const [index, artifact] of event.artifacts.entries()) {
      const response = await fetch(artifact.url, { signal });
      if (!response.ok || !response.body) throw new Error(`A download answered ${response.status}.`);
      // No text from the event goes into the path.
      const file = `/files/${row.id}-${index}.${EXTENSIONS.get(artifact.content_type ?? '') ?? 'bin'}`;
      await writeFile(join(this.config.publicDir, file), response.body, { flush: true });
      files.push(file);
    }
    const update = 'UPDATE generations SET status = $1, source = $2, files = $3 WHERE id = $4';
    await this.query(update, event.status, event.source, JSON.stringify(files), row.id);
  }

  /** Runs are started elsewhere, so there is no row to find. */
  async recordRun(event: SumeEvent<'run'>) {
    await this.query('INSERT INTO runs VALUES ($1, $2) ON CONFLICT DO NOTHING', event.id, event.status);
  }

  runs() {
    return this.query('SELECT * FROM runs');
  }
}
