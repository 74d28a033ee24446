import { randomInt } from 'node:crypto';

export const newToken = (): number => randomInt(1, 2 ** 48);
