import { createClient, type SumeClient } from '@org/sume-core';
import { parse } from 'dotenv';
import { readInput } from './file.js';

/** A blank variable is an unset one. */
export const variable = (name: `SUME_${string}`): string | undefined =>
  process.env[name]?.trim() || undefined;

/** Takes only our own variables, so the rest of an app's file cannot change how this process behaves. */
export async function loadDotenv(file: string): Promise<void> {
  const ours = Object.entries(parse(await readInput(file))).filter(([name]) => name.startsWith('SUME_'));
  if (ours.length === 0) {
    throw new Error(`${file} sets no SUME_* variable. It must be UTF-8 text, with lines of NAME=value.`);
  }
  for (const [name, value] of ours) process.env[name] ||= value;
}

function required(name: `SUME_${string}`): string {
  const value = variable(name);
  if (value !== undefined) return value;
  throw new Error(`${name} is not set. Export it, or name a file that sets it with --dotenv.`);
}

export const currentSecret = (): string => required('SUME_WEBHOOK_SECRET');

export const secrets = () => [currentSecret(), variable('SUME_WEBHOOK_SECRET_PREVIOUS')];

export const apiAccess = () => ({ apiKey: required('SUME_API_KEY'), baseUrl: variable('SUME_API_BASE_URL') });

export const apiClient = (): SumeClient => createClient(apiAccess());
