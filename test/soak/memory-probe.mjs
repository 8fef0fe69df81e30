/** Loaded before the server. On SIGUSR2 it collects the garbage, and logs what is left. */
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');
process.on('SIGUSR2', () => {
  collect();
  console.error(JSON.stringify({ memory: process.memoryUsage() }));
});
