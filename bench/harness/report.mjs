export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share + 0.5)];
export const median = (values) => quantile(values, 0.5);

export const whole = (value) => Number(value.toPrecision(3)).toLocaleString('en');
export const ms = (value) => value.toFixed(2);
export const times = (value, base) => (base ? `${(value / base).toFixed(2)}×` : '');

/** Prints Markdown, as docs/performance.md holds it. */
export function table(title, headings, rows) {
  const lines = [headings, headings.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  console.log(`\n### ${title}\n\n${lines.join('\n')}`);
}

/** How long `call` takes, as the median of many. */
export async function typicalMs(call, count = 200) {
  const took = [];
  while (took.length < count) {
    const startedAt = performance.now();
    await call();
    took.push(performance.now() - startedAt);
  }
  return median(took);
}
