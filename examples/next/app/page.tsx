import { listResults } from '../lib/results';

export const dynamic = 'force-dynamic';

export default async function Results() {
  const files = await listResults();
  return (
    <main>
      <h1>Results</h1>
      <ul>
        {files.map((file) => (
          <li key={file}>{file}</li>
        ))}
      </ul>
    </main>
  );
}
