import { createReadStream, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { createGunzip, gzipSync } from 'node:zlib';
import { demoAlerts } from '../../server/demo/alerts';
import { NORTHWIND } from '../../server/demo/customers';
import { runMerlon, scratchFolder } from '../support/merlon';

const ALERTS = 100_000;

async function timed(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

export async function benchImport() {
  const folder = scratchFolder();
  const file = join(folder, 'alerts.jsonl.gz');
  const models = [...demoAlerts(NORTHWIND, Date.now())];
  const lines = Array.from({ length: ALERTS }, (_, index) =>
    JSON.stringify({ ...models[index % models.length], id: `alert-${index}` }),
  );
  writeFileSync(file, gzipSync(lines.join('\n')));

  const bare = await timed(async () => {
    for await (const line of createInterface(createReadStream(file).pipe(createGunzip()))) JSON.parse(line);
  });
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
