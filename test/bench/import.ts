import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { demoAlerts } from '../../server/demo/alerts';
import { NORTHWIND } from '../../server/demo/customers';
import { runMerlon, scratchFolder } from '../support/merlon';
import { timeBareParse, timed } from './timing';

const ALERTS = 100_000;

export async function benchAlertImport() {
  const folder = scratchFolder();
  const file = join(folder, 'alerts.jsonl.gz');
  const models = demoAlerts(NORTHWIND, Date.now());
  const lines = Array.from({ length: ALERTS }, (_, index) =>
    JSON.stringify({ ...models[index % models.length], id: `alert-${index}` }),
  );
  writeFileSync(file, gzipSync(lines.join('\n')));

  const bare = await timeBareParse(file);
  const ours = await timed(async () => {
    const { code, stderr } = await runMerlon([
      'import',
      '--data',
      join(folder, 'data'),
      '--org',
      'BENCH',
      file,
    ]);
    if (code !== 0) throw new Error(stderr);
  });
  rmSync(folder, { recursive: true });
  console.log(`Importing ${ALERTS} alerts over a bare gunzip, split and parse: ${(ours / bare).toFixed(1)}`);
}
