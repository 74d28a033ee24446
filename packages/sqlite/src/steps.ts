import type { NewStep, StepId, StepStatus } from '@org/sume-core/store';
import type { Database } from './database.js';

export function prepareSteps(db: Database) {
  const find = db
    .prepare<unknown[], [id: number | null, result: string | null]>(`
      SELECT s.id, s.result FROM sume_rows r INDEXED BY sume_rows_key
      LEFT JOIN sume_steps s ON s.name = r.name AND s.owner = ? AND s.step = ?
      WHERE r.name = ? AND r.key = ? AND r.token = ? AND r.state = 'running'`)
    .raw();
  const add = db.prepare(
    'INSERT INTO sume_steps (name, owner, step, finished_at, result) VALUES (?, ?, ?, ?, ?)',
  );

  function read(name: string, step: StepId): StepStatus {
    const found = find.get(step.owner, step.name, name, step.claim.key, step.claim.token);
    if (!found) return 'lease_lost';
    return found[0] === null ? 'new' : { result: found[1] };
  }

  function write(name: string, now: number, step: NewStep): StepStatus {
    const status = read(name, step);
    if (status === 'new') add.run(name, step.owner, step.name, now, step.result);
    return status;
  }

  return { read, write };
}
