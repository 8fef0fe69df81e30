import fc from 'fast-check';
import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { eventLogOf, MODELS } from '../../test/support/sources';
import { BadRecordError, timeOf } from './members';
import { readRecord, recordsIn } from './records';
import { UnreadableFileError } from './text';

const options = { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 300) };

test('the forwarder’s times are read to the millisecond, at any offset', () => {
  const dates = fc.date({ min: new Date('2000-01-01'), max: new Date('2100-01-01'), noInvalidDate: true });
  const offsets = fc.constantFrom(['+0000', 0], ['+0530', 330], ['-0800', -480]);
  fc.assert(
    fc.property(dates, offsets, fc.boolean(), (date, [offset, minutes], isLong) => {
      const clock = new Date(date.getTime() + minutes * 60_000).toISOString().slice(0, -1).replace('T', ' ');
      // Go drops the zeros at the end of a fraction, and the point with the last of them.
      const written = isLong
        ? `${clock}9999`
        : clock.replace(/\.?0{0,3}$/, (end) => (clock.endsWith('.000') || !end.includes('.') ? '' : end));
      expect(timeOf(`${written} ${offset} UTC`, 'time')).toBe(date.getTime());
    }),
    options,
  );
  expect(() => timeOf('2026-02-30 10:00:00 +0000 UTC', 'time')).toThrow('time is not');
});

test('any value in any member gives a row with a usable time and device, a skip or a named refusal', () => {
  const changed = fc
    .constantFrom(...MODELS)
    .chain((model) =>
      fc
        .dictionary(fc.constantFrom(...Object.keys(model)), fc.jsonValue({ maxDepth: 2 }), { maxKeys: 3 })
        .map((changes) => ({ ...model, ...changes })),
    );
  fc.assert(
    fc.property(changed, (record) => {
      try {
        const { event, skipped } = readRecord(JSON.parse(JSON.stringify(record)), 'LAB', 'UTC');
        return Boolean(skipped) || [event.device_timestamp, event.device_id].every(Number.isSafeInteger);
      } catch (error) {
        if (error instanceof BadRecordError) return true;
        throw error;
      }
    }),
    { ...options, numRuns: options.numRuns * 10 },
  );
});

test('an event log of any content, cut anywhere, gives records, faults or a named refusal', async () => {
  const tokens = fc.array(fc.oneof(fc.nat(15), fc.nat(255)), { maxLength: 80, size: 'max' });
  await fc.assert(
    fc.asyncProperty(
      tokens,
      fc.option(fc.integer({ min: 8, max: 69_000 }), { nil: undefined, freq: 2 }),
      async (content, cut) => {
        const outcome = await Readable.from(recordsIn(Readable.from([eventLogOf(content).subarray(0, cut)])))
          .toArray()
          .catch((error) => error);
        return cut === undefined ? outcome.flat().length > 0 : outcome instanceof UnreadableFileError;
      },
    ),
    options,
  );
});

test('a chunk that claims billions of values costs only itself', async () => {
  const greedy = eventLogOf(
    Buffer.from(`0f0101000c01007d000000024cd3${'00'.repeat(18)}08aa${'00'.repeat(7)}0f01010001`, 'hex'),
  );
  const read = async (log) => (await Readable.from(recordsIn(Readable.from([log]))).toArray()).flat();
  expect(await read(greedy)).toMatchObject([{ fault: expect.stringMatching(/too much memory|timed out/) }]);
  expect(await read(eventLogOf([0]))).toEqual([{ line: 1, value: null }]);
});
