import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { expect, it, onTestFinished } from 'vitest';
import { startApp } from '../../packages/dashboard/test/app.ts';

it('serves the same files from an app that is bundled into one file', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'sume-dashboard-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const parts = ['', '?file=script', '?file=style', '?file=icon'];
  const contents = `
    import { createServer } from 'node:http';
    import { openInbox } from '@org/sume-core';
    import { createDashboard } from '@org/sume-dashboard';
    import { memoryStore } from '@org/sume-testing';
    const dashboard = createDashboard({ inbox: openInbox({ store: memoryStore() }), authorize: () => true });
    const server = createServer(dashboard.node).listen(0, '127.0.0.1', async () => {
      const read = (part) => fetch('http://127.0.0.1:' + server.address().port + part).then((r) => r.text());
      console.log(JSON.stringify(await Promise.all(${JSON.stringify(parts)}.map(read))));
      server.close();
    });`;
  const outfile = join(folder, 'app.cjs');
  await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    bundle: true,
    platform: 'node',
    outfile,
  });

  const { stdout } = await promisify(execFile)(process.execPath, [outfile], { cwd: folder });
  const { url } = await startApp();
  const unbundled = await Promise.all(parts.map(async (part) => (await fetch(url + part)).text()));
  expect(unbundled[0]).toContain('<title>Sume webhooks</title>');
  expect(JSON.parse(stdout)).toEqual(unbundled);
});
