import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { TARGETS } from './fuzz-targets';
import { megabytes, scaled } from './scale';

const RUNS = scaled(3000, 100);
const HEAP_MB = 256;
const PEAK_MB = 600;
/** For one input, in processor time. The event log's reader itself gives up on a chunk after 5 s. */
const SLOWEST_MS = 6000;
const HANG_MS = 60_000;

test.each(Object.keys(TARGETS))('%s: any input is read or refused by name, within the caps', async (name) => {
  mkdirSync('test-results/fuzz', { recursive: true });
  const input = `test-results/fuzz/${name.replaceAll(' ', '-')}`;
  const worker = [`--max-old-space-size=${HEAP_MB}`, '--import', 'tsx', 'test/soak/fuzz-worker.ts'];
  const child = spawn(process.execPath, [...worker, name, RUNS, input]);
  const watchdog = setTimeout(() => child.kill('SIGKILL'), HANG_MS);
  let output = '';
  child.stdout.on('data', (text) => ((output += text), watchdog.refresh()));
  const complaints = child.stderr.toArray();
  const [code, signal] = await once(child, 'close');
  clearTimeout(watchdog);
  expect(signal ?? code, `The input is in ${input}. ${(await complaints).join('').slice(-3000)}`).toBe(0);

  const { read, refused, slowest, peak } = JSON.parse(output);
  console.log(`${name}: ${read} read, ${refused} refused, slowest ${slowest} ms, peak ${megabytes(peak)} MB`);
  expect(read).toBeGreaterThan(0);
  expect(slowest, `The input is in ${input}.slowest.`).toBeLessThan(SLOWEST_MS);
  expect(megabytes(peak)).toBeLessThan(PEAK_MB);
});
