import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TerminusModule } from '@nestjs/terminus';
import { jobCompleted } from '@org/sume-testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { readPage, root } from '../docs/markdown.ts';
import { recording } from './support/app.js';
import { PATH, send, signed } from './support/client.js';
import { bootNest, PLATFORMS } from './support/nest.js';

/** Compiles a sample from Nest's page as a Nest app would, and imports it. */
async function importRecipe(section, edit = (code) => code) {
  const folder = mkdtempSync(join(import.meta.dirname, 'node_modules/.recipe-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const { code } = readPage('docs/nest.md').blocks.find((block) => block.section === section);
  writeFileSync(join(folder, 'recipe.mts'), edit(code));
  const flags = '--module nodenext --experimentalDecorators --emitDecoratorMetadata --noCheck --ignoreConfig';
  execFileSync(join(root, 'node_modules/.bin/tsc'), [...flags.split(' '), 'recipe.mts'], { cwd: folder });
  return import(join(folder, 'recipe.mjs'));
}

const GUARD = `const AdminGuard = {
  canActivate: (context) => context.switchToHttp().getRequest().headers.cookie === 'role=admin',
};`;

// Terminus is installed beside the newest Nest only.
describe.each(PLATFORMS.slice(-2))('$name', (platform) => {
  const { SumeModule, SumeReceiver } = platform.nest;
  const sume = () => SumeModule.forRoot(recording({ worker: false }).options);

  test('the dashboard behind a guard serves and obeys only those whom the guard lets in', async () => {
    const raw = platform.name.endsWith('Fastify') ? '.raw' : '';
    const { InboxController } = await importRecipe('the-dashboard-behind-a-guard', (code) =>
      code
        .replace(/declare const AdminGuard.*/, GUARD)
        .replace('(request, response)', `(request${raw}, response${raw})`),
    );
    const { app, origin } = await bootNest(platform, { imports: [sume()], controllers: [InboxController] });
    await send(origin + PATH, signed(jobCompleted({ id: 'job_1' })));
    const url = `${origin}/admin/webhooks`;
    const headers = { cookie: 'role=admin' };
    expect((await fetch(url)).status).toBe(403);
    expect(await (await fetch(url, { headers })).text()).toContain('<html');
    expect(await (await fetch(`${url}?api=list`, { headers })).text()).toContain('job_1');

    const discard = (headers) =>
      fetch(`${url}?api=discard&key=job:job_1`, {
        method: 'POST',
        headers: { ...headers, 'x-sume-dashboard': '1' },
      });
    const state = async () => (await app.get(SumeReceiver).inbox.get('job:job_1')).state;
    expect([(await discard({})).status, await state()]).toEqual([403, 'pending']);
    expect([(await discard(headers)).status, await state()]).toEqual([200, 'discarded']);
  });

  test('the Terminus check passes during a backlog, and fails when deliveries are refused', async () => {
    const { ReadyController } = await importRecipe('a-terminus-check');
    const imports = [sume(), TerminusModule];
    const { app, origin } = await bootNest(platform, { imports, controllers: [ReadyController] });
    const receiver = app.get(SumeReceiver);
    await send(origin + PATH);
    vi.setSystemTime(Date.now() + 120_000);
    onTestFinished(() => void vi.useRealTimers());
    expect((await receiver.health()).ok).toBe(false);
    expect(await (await fetch(`${origin}/ready`)).json()).toMatchObject({ info: { sume: { status: 'up' } } });
    receiver.maintenance();
    expect((await fetch(`${origin}/ready`)).status).toBe(503);
  });
});
