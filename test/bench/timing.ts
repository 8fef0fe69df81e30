import { createReadStream } from 'node:fs';
import { createGunzip } from 'node:zlib';

export async function timed(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

export function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];
}

/** The least that reading a forwarder file can cost. */
export function timeBareParse(file) {
  return timed(async () => {
    let rest = '';
    for await (const text of createReadStream(file).pipe(createGunzip()).setEncoding('utf8')) {
      const lines = (rest + text).split('\n');
      rest = lines.pop();
      for (const line of lines) JSON.parse(line);
    }
    if (rest) JSON.parse(rest);
  });
}
