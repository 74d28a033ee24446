import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { SumeEvent } from '@org/sume-core';
import { dataPath } from './data';

async function resultsFolder(): Promise<string> {
  const folder = dataPath('results');
  await mkdir(folder, { recursive: true });
  return folder;
}

/** Writes one file for each job, so a handler that runs again changes nothing. */
export async function saveResult({ id, status, artifacts }: SumeEvent<'job'>): Promise<void> {
  const file = join(await resultsFolder(), `${encodeURIComponent(id)}.json`);
  await writeFile(file, JSON.stringify({ id, status, artifacts }));
}

export const listResults = async (): Promise<string[]> => readdir(await resultsFolder());
