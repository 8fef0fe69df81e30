import fc from 'fast-check';
import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { recordsIn } from './records';
import { UnreadableFileError } from './text';

const options = { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 200) };

async function read(bytes, size = 1000) {
  const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, index) =>
    bytes.subarray(index * size, (index + 1) * size),
  );
  const found = [];
  for await (const some of recordsIn(Readable.from(chunks))) found.push(...some);
  return found;
}

const LAYOUTS = [
  (records) => records.map((record) => JSON.stringify(record)).join('\n'),
  (records) => `${records.map((record) => JSON.stringify(record)).join('\r\n\r\n')}\r\n`,
  (records) => records.map((record) => JSON.stringify(record)).join('\r'),
  (records) => JSON.stringify(records),
  (records) => JSON.stringify(records, null, 2),
  (records) => records.map((record) => JSON.stringify(record, null, 2)).join('\n'),
];

const ENCODINGS = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  (text) => gzipSync(text),
];

test('records come out the same in any layout, encoding and chunking', async () => {
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: fc.constantFrom(...'{}[]"\\\n,') }));
  const records = fc.array(fc.record({ id: text, nested: fc.record({ text }) }, { noNullPrototype: true }), {
    minLength: 1,
  });
  await fc.assert(
    fc.asyncProperty(
      records,
      fc.constantFrom(...LAYOUTS),
      fc.constantFrom(...ENCODINGS),
      fc.integer({ min: 1, max: 200 }),
      async (given, layout, encode, size) => {
        expect((await read(encode(layout(given)), size)).map(({ value }) => value)).toEqual(given);
      },
    ),
    options,
  );
});

test('any bytes give records, faults or a named refusal', async () => {
  const starts = fc.constantFrom([], [0x1f, 0x8b], [0x7b], [0x5b, 0x7b], [0xff, 0xfe]);
  await fc.assert(
    fc.asyncProperty(starts, fc.uint8Array({ maxLength: 200 }), async (start, rest) => {
      const outcome = await read(Buffer.from([...start, ...rest])).catch((error) => error);
      return Array.isArray(outcome) || outcome instanceof UnreadableFileError;
    }),
    options,
  );
});

test('a broken or oversized line is reported by number, and its neighbours are kept', async () => {
  const lines = ['{"a":', '{"a":1}', '', `{"a":"${'x'.repeat(1_100_000)}"}`, '{"a":2}'];
  expect(await read(Buffer.from(lines.join('\r\n')), 65_536)).toMatchObject([
    { line: 1, fault: expect.stringContaining('not valid JSON') },
    { line: 2, value: { a: 1 } },
    { line: 4, fault: expect.stringContaining('characters long') },
    { line: 5, value: { a: 2 } },
  ]);
});

test.each(['{', '[{"a"', 'x'.repeat(5000)])(
  'broken first line %# does not hide the lines after it',
  async (first) => {
    const found = await read(Buffer.from(`${first}\n{"a":1}\n{"a":2}\n`));
    expect(found).toMatchObject([
      { line: 1, fault: expect.any(String) },
      { line: 2, value: { a: 1 } },
      { line: 3, value: { a: 2 } },
    ]);
  },
);

test('a comment above indented records is reported, and they are still read', async () => {
  const found = await read(Buffer.from(`// exported\n${JSON.stringify([{ a: 1 }], null, 2)}`));
  expect(found).toMatchObject([
    { line: 1, fault: expect.any(String) },
    { line: 3, value: { a: 1 } },
  ]);
});
