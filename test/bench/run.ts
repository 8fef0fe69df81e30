/** Prints ratios beside a bare peer, both measured in this run. Nothing here passes or fails. */
import { cpus } from 'node:os';
import { benchConsole } from './console';
import { benchFirstRow } from './first-row';
import { benchGateway } from './gateway';
import { benchGraph } from './graph';
import { benchHashes } from './hashes';
import { benchAlertImport } from './import';
import { benchInventory } from './inventory';
import { benchDemo, benchTelemetry } from './telemetry';
import { benchTree } from './tree';
import { benchWatchlists } from './watchlists';

const BENCHMARKS = {
  'first-row': benchFirstRow,
  console: benchConsole,
  gateway: benchGateway,
  alerts: benchAlertImport,
  demo: benchDemo,
  tree: benchTree,
  graph: benchGraph,
  hashes: benchHashes,
  inventory: benchInventory,
  telemetry: benchTelemetry,
  watchlists: benchWatchlists,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in BENCHMARKS));
if (unknown)
  throw new Error(`There is no benchmark ${unknown}. There are: ${Object.keys(BENCHMARKS).join(', ')}.`);

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}`);
for (const [name, bench] of Object.entries(BENCHMARKS)) {
  if (asked.length === 0 || asked.includes(name)) await bench();
}
