/** Prints ratios beside a bare peer, both measured in this run. Nothing here passes or fails. */
import { cpus } from 'node:os';
import { benchGateway } from './gateway';
import { benchImport } from './import';

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}`);
await benchGateway();
await benchImport();
