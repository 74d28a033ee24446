import type { Reporter, TestModule } from 'vitest/node';

const STORES = { sqlite: 'SQLite', postgres: 'PostgreSQL', redis: 'Redis' };

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const most = (values: number[]) => Math.max(...values);

/** Each row's title, the count that scenarios report for it, and how several are combined. */
const ROWS = [
  ['Events acknowledged, none lost', 'acknowledged', sum],
  ['Of those, with an effect repeated outside a transaction', 'effectsRepeated', sum],
  ['Slowest answer, ms', 'slowestMs', most],
  ["Share of an overloaded store's rate acknowledged, %", 'percentOfRate', most],
  ['Peak memory on a backlog of 4 MB bodies, MB', 'backlogMemoryMb', most],
  ['Workspace in use with four replicas, %', 'percentFull', most],
  ['Refused calls for each 100 accepted, meanwhile', 'percentRefused', most],
] as const;

/** Prints the table that docs/guarantees.md quotes, if every scenario passed. */
export default class TableReporter implements Reporter {
  onTestRunEnd(modules: readonly TestModule[], _errors: unknown, outcome: string) {
    if (outcome !== 'passed') return;
    const reports = modules.flatMap(({ children }) => [...children.allTests()].map((test) => test.meta()));
    const cell = (kind: string, field: string, combine: typeof sum) => {
      const values = reports.flatMap((counts) => (counts.kind === kind ? (counts[field] ?? []) : []));
      return values.length > 0 ? combine(values).toLocaleString('en-US') : '';
    };
    const lines = [
      ['', ...Object.values(STORES)],
      ['---', '--:', '--:', '--:'],
      ...ROWS.map(([title, ...how]) => [title, ...Object.keys(STORES).map((kind) => cell(kind, ...how))]),
    ];
    console.log(`\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}\n`);
  }
}
