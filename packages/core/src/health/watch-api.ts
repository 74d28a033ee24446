import type { Api } from '../api/api.js';
import type { Problems } from './problems.js';

const UNAVAILABLE_AFTER_MS = 60_000;

/** Raises a problem while Sume refuses the key or does not answer, and clears it at the first call that works. */
export function watchApi(api: Api, problems: Problems): void {
  /** A key may have the scope for one route and not another. */
  const forbidden = new Set<string>();
  const worked = new Set<string>();
  let failingSince: number | undefined;

  api.onResult = (route, failure) => {
    const code = failure?.code;
    if (code === 'api_unavailable' || code === 'api_reply_invalid') {
      failingSince ??= performance.now();
      if (performance.now() - failingSince > UNAVAILABLE_AFTER_MS)
        problems.raise(
          'api_unavailable',
          `Sume's API has been failing for over a minute. ${failure?.message}`,
        );
      return;
    }
    failingSince = undefined;
    problems.clear('api_unavailable');
    const refused = `Sume refuses the API key, so results cannot be fetched and submissions wait. ${failure?.message}`;
    problems.set('api_unauthorized', code === 'api_unauthorized' ? refused : undefined);
    if (code === 'api_forbidden') {
      forbidden.add(route);
      problems.raise(code, refused);
    } else if (!failure) {
      // The first success on a route also clears what a process with an older key reported.
      const isFirstSuccess = forbidden.delete(route) || !worked.has(route);
      worked.add(route);
      if (isFirstSuccess && forbidden.size === 0) problems.clear('api_forbidden');
    }
  };
}
