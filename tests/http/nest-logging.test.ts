import { stripVTControlCharacters } from 'node:util';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { recording } from './support/app.js';
import { signed } from './support/client.js';
import { bootContext, NESTS } from './support/nest.js';

describe.each(NESTS)('Nest $version', ({ nest }) => {
  /** Makes the receiver log a signature mismatch, through the logger that `choose` gives. */
  async function logMismatch(imports, choose) {
    const sume = nest.SumeModule.forRoot(recording({ logger: undefined }).options);
    const app = await bootContext(nest, { imports: [...imports, sume] });
    app.useLogger(choose(app));
    await app.get(nest.SumeReceiver).receive(signed({}, { secret: 'another' }));
    app.useLogger(false);
  }

  test('with nestjs-pino, our fields arrive as fields', async () => {
    const lines = [];
    const stream = { write: (line) => lines.push(JSON.parse(line)) };
    const pino = nest.pino.LoggerModule.forRoot({ pinoHttp: [{ base: null, timestamp: false }, stream] });
    await logMismatch([pino], (app) => app.get(nest.pino.Logger));
    expect(lines.at(-1)).toEqual({
      level: 40,
      context: 'Sume',
      receiver: 'default',
      code: 'signature_mismatch',
      msg: expect.stringMatching(/^The signature matches no secret[^{]*$/),
    });
  });

  test("with Nest's own logger, the message and its fields are one line", async () => {
    const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
    onTestFinished(() => write.mockRestore());
    await logMismatch([], () => new nest.ConsoleLogger());
    expect(write.mock.calls.map(([text]) => stripVTControlCharacters(text))).toEqual([
      expect.stringMatching(/WARN \[Sume\] The signature matches no secret.* \{.*"signature_mismatch"\}\n$/),
    ]);
  });
});
