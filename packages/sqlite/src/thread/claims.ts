import {
  type Claim,
  type ClaimRequest,
  type ClaimResult,
  QUEUES,
  type State,
  stepOwner,
} from '@org/sume-core/store';
import type { Database } from '../database.js';
import type { Counters } from './counters.js';
import { BY_DUE, DETAILS, LIMIT, prepareNextDue, ROW, type Scope } from './rows.js';

export function prepareClaim(db: Database, counters: Counters) {
  const nextDue = prepareNextDue(db);
  const due = db
    .prepare<unknown[], number>(`
      SELECT id FROM ${BY_DUE} AND name = ? AND kind = ? AND state = ? AND due_at <= ?
      ORDER BY due_at, id ${LIMIT}`)
    .pluck();
  const unhandled = db
    .prepare<unknown[], [id: number, receivedAt: number]>(`
      SELECT id, received_at FROM sume_rows INDEXED BY sume_rows_unhandled
      WHERE state = 'unhandled' AND name = ? AND type = ? ORDER BY received_at, id ${LIMIT}`)
    .raw();
  const take = db.prepare(`
    UPDATE sume_rows SET state = ?, token = ?, due_at = ?, ended_at = NULL, attempts = attempts + 1,
      lapses = lapses + (state = 'running')
    WHERE id = ?`);
  const load = db.prepare<unknown[], Claim>(`SELECT ${ROW}, ${DETAILS} FROM sume_rows WHERE id = ?`);
  const finished = db
    .prepare<unknown[], string>('SELECT step FROM sume_steps WHERE name = ? AND owner = ?')
    .pluck();

  function candidates({ name, now }: Scope, request: ClaimRequest, state: State, limit: number): number[] {
    if (state !== 'unhandled') return due.all(name, QUEUES[request.queue].kind, state, now, limit);
    // One type at a time, so that rows of other types are never read.
    return [...new Set(request.types)]
      .flatMap((type) => unhandled.all(name, type, limit))
      .sort((a, b) => a[1] - b[1] || a[0] - b[0])
      .slice(0, limit)
      .map(([id]) => id);
  }

  return (scope: Scope, request: ClaimRequest): ClaimResult => {
    const { queue, limit, maxBytes, token, leaseMs } = request;
    const { kind, to } = QUEUES[queue];
    const claims: Claim[] = [];
    let bytes = 0;
    for (const state of queue === 'polls' ? [to] : (['running', 'unhandled', 'pending'] as const)) {
      for (const id of candidates(scope, request, state, limit - claims.length)) {
        if (bytes >= maxBytes) break;
        take.run(to, token, scope.now + Math.round(leaseMs), id);
        counters.moved(kind, state, to);
        const claim = load.get(id) as Claim;
        claim.lapsed = state === 'running';
        claim.finished = queue === 'events' ? finished.all(scope.name, stepOwner(claim)) : [];
        claims.push(claim);
        bytes += claim.body?.length ?? 0;
      }
    }
    return { claims, nextDueAt: nextDue(scope.name, queue) };
  };
}
