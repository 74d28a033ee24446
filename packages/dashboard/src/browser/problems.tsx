import type { Status } from '../wire.js';
import { count, relative } from './format.js';

const sentence = (code: string) =>
  code.replaceAll('_', ' ').replace(/^api|^url|^./, (start) => start.toUpperCase());

/** Messages put the names of options between backticks. */
const withCode = (message: string) =>
  message.split(/`([^`]+)`/).map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part));

export function Problems({ problems, refusals }: Status) {
  if (problems.length + refusals.length === 0) return null;
  const refused = refusals.reduce((sum, cause) => sum + cause.count, 0);
  return (
    <section class="problems" aria-label="Problems">
      {problems.map(({ code, level, since, message }) => (
        <p key={code} data-level={level}>
          <strong>{sentence(code)}</strong> <small>began {relative(since)}</small>
          <span>{withCode(message)}</span>
        </p>
      ))}
      {refusals.length > 0 && (
        <details class="card">
          <summary>Refused deliveries: {count(refused)}</summary>
          {refusals.map(({ code, message, lastAt, count: amount }) => (
            <p key={code}>
              <strong>
                {sentence(code)}: {count(amount)}
              </strong>{' '}
              <small>last {relative(lastAt)}</small>
              <span>{withCode(message)}</span>
            </p>
          ))}
        </details>
      )}
    </section>
  );
}
