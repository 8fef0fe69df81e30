/** Feeds spoilt inputs to one target. It is a process of its own, so that a hang or a full heap ends only it. */
import fc from 'fast-check';
import { writeFileSync, writeSync } from 'node:fs';
import { TARGETS } from './fuzz-targets';

const [name, runs, inputFile] = process.argv.slice(2);
const { read, seeds } = TARGETS[name];
const MARKS = [
  ...'"\'\\,;\t\n\r\0 ()[]{}<>&:*/-=#0a',
  '\ufeff',
  '1e999',
  'null',
  '__proto__',
  '<!--',
  '{"a":',
];
const LARGEST_RUN = 200_000;

const piece = fc.oneof(
  fc.constantFrom(...MARKS).map((mark) => Buffer.from(mark)),
  fc.uint8Array({ minLength: 1, maxLength: 4 }),
);
const edit = fc.record({
  kind: fc.constantFrom(
    'insert',
    'insert',
    'overwrite',
    'overwrite',
    'drop',
    'drop',
    'cut',
    'repeat',
    'flood',
  ),
  place: fc.noBias(fc.nat()),
  length: fc.integer({ min: 1, max: 40 }),
  // Mostly short. A long run of one thing is what shows work that grows with the square of the input.
  run: fc.oneof(
    { weight: 30, arbitrary: fc.nat(300) },
    { weight: 2, arbitrary: fc.constant(15_000) },
    { weight: 1, arbitrary: fc.constant(LARGEST_RUN) },
  ),
  piece,
});

function spoilt(bytes, { kind, place, length, run, piece }) {
  const at = place % (bytes.length + 1);
  const [head, tail] = [bytes.subarray(0, at), bytes.subarray(at)];
  if (kind === 'cut') return head;
  if (kind === 'drop') return Buffer.concat([head, tail.subarray(length)]);
  if (kind === 'insert') return Buffer.concat([head, piece, tail]);
  if (kind === 'overwrite') return Buffer.concat([head, piece, tail.subarray(piece.length)]);
  const unit = kind === 'repeat' && tail.length > 0 ? tail.subarray(0, length) : piece;
  return Buffer.concat([head, Buffer.alloc(run - (run % unit.length), unit), tail]);
}

const cases = fc.tuple(fc.constantFrom(...seeds), fc.array(edit, { maxLength: 4 }));
const outcome = { read: 0, refused: 0, slowest: 0 };
await fc.assert(
  fc.asyncProperty(cases, async ([seed, edits]) => {
    const input = edits.reduce(spoilt, Buffer.from(seed));
    writeFileSync(inputFile, input);
    writeSync(1, '\n');
    const before = process.cpuUsage();
    try {
      await read(input);
      outcome.read++;
    } catch (error) {
      // A refusal is worded by us. These are slips.
      if (
        [TypeError, RangeError, SyntaxError, ReferenceError].some((kind) => error instanceof kind) ||
        !error.message
      )
        throw error;
      outcome.refused++;
    }
    const { user, system } = process.cpuUsage(before);
    const ms = Math.round((user + system) / 1000);
    if (ms > outcome.slowest) writeFileSync(`${inputFile}.slowest`, input);
    outcome.slowest = Math.max(outcome.slowest, ms);
  }),
  { seed: 7, numRuns: Number(runs), endOnFailure: true },
);
writeSync(1, JSON.stringify({ ...outcome, peak: process.resourceUsage().maxRSS * 1024 }));
