import { stripVTControlCharacters } from 'node:util';
import { jobCompleted } from '@org/sume-testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { recording } from './support/app.js';
import { signed } from './support/client.js';
import { bootContext, NESTS } from './support/nest.js';

describe.each(NESTS)('Nest $version', ({ nest }) => {
  /** Makes the receiver log a signature mismatch, and a handler a line of its own, through the logger that `choose` gives. */
  async function logTwoLines(imports, choose) {
    const handlers = { job: (_event, ctx) => ctx.log.info({ orderId: 7n }, 'Saved.') };
    const sume = nest.SumeModule.forRoot(recording({ logger: undefined, worker: false, handlers }).options);
    const app = await bootContext(nest, { imports: [...imports, sume] });
    app.useLogger(choose(app));
    await app.get(nest.SumeReceiver).receive(signed({}, { secret: 'another' }));
    await app.get(nest.SumeReceiver).receive(signed(jobCompleted({ id: 'job_1' })));
    await app.get(nest.SumeReceiver).drain();
    app.useLogger(false);
  }

  test('with nestjs-pino, our fields arrive as fields', async () => {
    const lines = [];
    const stream = { write: (line) => lines.push(JSON.parse(line)) };
    const pino = nest.pino.LoggerModule.forRoot({ pinoHttp: [{ base: null, timestamp: false }, stream] });
    await logTwoLines([pino], (app) => app.get(nest.pino.Logger));
    expect(lines.at(-2)).toEqual({
      level: 40,
      context: 'Sume',
      receiver: 'default',
      code: 'signature_mismatch',
      msg: expect.stringMatching(/^The signature matches no secret[^{]*$/),
    });
    expect(lines.at(-1)).toMatchObject({ msg: 'Saved.', orderId: 7, key: 'job:job_1', attempt: 1 });
  });

  test("with Nest's own logger, the message and its fields are one line", async () => {
    const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
    onTestFinished(() => write.mockRestore());
    await logTwoLines([], () => new nest.ConsoleLogger());
    expect(write.mock.calls.map(([text]) => stripVTControlCharacters(text))).toEqual([
      expect.stringMatching(
        /WARN \[Sume\] The signature matches no secret.* \{.*code: 'signature_mismatch'.*\}\n$/,
      ),
      expect.stringMatching(/LOG \[Sume\] Saved\. \{.*orderId: 7n.*key: 'job:job_1'.*\}\n$/),
    ]);
  });
});
