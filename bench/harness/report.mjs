import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share + 0.5)];
export const median = (values) => quantile(values, 0.5);

// A figure that was not measured is undefined or NaN, and its cell is empty.
const format = (show) => (value) => (Number.isFinite(value) ? show(value) : '');
export const figure = format((value) => Number(value.toPrecision(3)).toLocaleString('en'));
export const times = format((value) => `${value.toFixed(2)}×`);

/** With the peers left out, rows can be alike. Those are shown once. */
export function markdown([headings, ...rows]) {
  const lines = [headings, headings.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  return [...new Set(lines)].join('\n');
}

export const targets = [['Measure', 'Result', 'Floor', 'Goal']];
const verdict = (bound, isMet) => `${bound} ${isMet ? 'met' : 'MISSED'}`;

export function atLeast(measure, ratio, floor, goal) {
  if (!Number.isFinite(ratio)) return;
  const bounds = [floor, goal].map((bound) => (bound ? verdict(`${bound}×`, ratio >= bound) : ''));
  targets.push([measure, times(ratio), ...bounds]);
}

export function atMost(measure, value, most) {
  if (Number.isFinite(value))
    targets.push([measure, figure(value), verdict(`at most ${most}`, value <= most), '']);
}

/** A table row that sets our rate beside a peer's, and holds their ratio to a floor and a goal. */
export function versus(work, ours, peer, floor, goal) {
  if (!ours && !peer) return [];
  const ratio = ours?.perSecond / peer?.perSecond;
  if (floor) atLeast(`${work}, beside ${peer?.name}`, ratio, floor, goal);
  return [[work, figure(ours?.perSecond), peer?.name ?? '', figure(peer?.perSecond), times(ratio)]];
}
export const VERSUS = ['Ours', 'Beside', 'Theirs', 'Ratio'];

/** A table with a column for each result, and a row for each of `labels`, which is keyed by figure. */
export function byColumn(corner, results, labels) {
  const columns = Object.values(results);
  const rows = Object.entries(labels)
    .map(([name, label]) => [label, ...columns.map((result) => figure(result[name]))])
    .filter((row) => row.slice(1).some(Boolean));
  return [[corner, ...columns.map((result) => result.name)], ...rows];
}

/** Replaces what is between `<!-- name -->` and `<!-- end -->`. After a failed trial, it writes nothing. */
export function writeToPage(name, text) {
  if (process.exitCode) return console.error(`The page keeps its "${name}" table, because a trial failed.`);
  const path = new URL('../../docs/performance.md', import.meta.url);
  const page = readFileSync(path, 'utf8');
  const place = new RegExp(`<!-- ${name} -->.*?<!-- end -->`, 's');
  if (!place.test(page)) throw new Error(`docs/performance.md has no place marked <!-- ${name} -->.`);
  writeFileSync(
    path,
    page.replace(place, () => `<!-- ${name} -->\n\n${text}\n\n<!-- end -->`),
  );
}

/** Prints the functions with the most samples of their own, for each thread's profile in `dir`. */
export function printProfiles(dir) {
  for (const file of readdirSync(dir)) {
    const { nodes, samples } = JSON.parse(readFileSync(join(dir, file), 'utf8'));
    const names = new Map();
    for (const { id, callFrame: frame } of nodes)
      names.set(
        id,
        `${frame.functionName} ${frame.url.split('node_modules/').at(-1)}:${frame.lineNumber + 1}`,
      );
    const busiest = [...Map.groupBy(samples, (id) => names.get(id))].sort(
      (a, b) => b[1].length - a[1].length,
    );
    console.error(`  ${join(dir, file)}`);
    for (const [name, { length }] of busiest.slice(0, 20))
      console.error(`${((100 * length) / samples.length).toFixed(1).padStart(8)}% ${name}`);
  }
}
