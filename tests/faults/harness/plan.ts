import { createHash } from 'node:crypto';

export const SOAK = Boolean(process.env.SOAK);
export const SEED = Number(process.env.SEED || 1);
if (!Number.isSafeInteger(SEED)) throw new Error('SEED must be a whole number.');

/** The size of something in `pnpm test`, and in `pnpm soak`. */
export const scale = (short: number, long: number) => (SOAK ? long : short);

/** For a whole scenario, and for one step of it. Both are far more than an idle machine needs. */
export const SCENARIO = { timeout: scale(240_000, 1_800_000) };
export const PATIENTLY = { timeout: scale(90_000, 300_000), interval: 50 };

/** Whole numbers below a bound. The seed fixes every choice, but not the operating system's timing. */
export function seeded(label: string) {
  let draws = 0;
  return (below: number) =>
    createHash('sha256').update(`${SEED} ${label} ${draws++}`).digest().readUInt32BE() % below;
}

/** Prints one scenario's counts in a soak. */
export function report(label: string, counts: object) {
  if (SOAK) process.stdout.write(`soak | seed ${SEED} | ${label} | ${JSON.stringify(counts)}\n`);
}
