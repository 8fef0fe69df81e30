import fc from 'fast-check';
import { Readable } from 'node:stream';
import { crc32 } from 'node:zlib';
import { expect, test } from 'vitest';
import { CAST, launch, logon } from '../../test/support/telemetry';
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

const WINDOWS = {
  Hostname: 'PC',
  EventTime: '2026-01-02 03:04:05',
  UtcTime: '2026-01-02 03:04:05.678',
  ProcessId: '4',
};
const MODELS = [
  launch(CAST.shell, 1),
  logon(CAST.lsass, 1, 'ann'),
  {
    ...launch(CAST.shell, 1),
    type: 'watchlist.hit',
    create_time: '2026-01-02T03:04:05Z',
    watchlists: [{ id: 'w' }],
  },
  ...[1, 3, 7, 10, 13, 99].map((EventID) => ({
    ...WINDOWS,
    EventID,
    SourceName: 'Sysmon',
    ProcessGuid: '{1}',
    Hashes: 'MD5=1',
    GrantedAccess: '0x1',
  })),
  { ...WINDOWS, EventID: 4625, Channel: 'Security', Status: '0x1', TargetLogonId: '0x2', LogonType: '3' },
  {
    '@timestamp': '2026-01-02T03:04:05Z',
    process: { pid: 1 },
    winlog: { event_id: 1, channel: 'Sysmon', computer_name: 'PC' },
  },
];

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

/** A log of one chunk, whose headers and checksum are sound whatever its record holds. */
function eventLogOf(content) {
  const log = Buffer.alloc(4096 + 65_536);
  log.write('ElfFile\0');
  log.writeUInt16LE(1, 36);
  log.writeUInt16LE(3, 38);
  log.writeUInt16LE(4096, 40);
  log.writeUInt16LE(1, 42);
  const chunk = log.subarray(4096);
  const size = 24 + content.length + 4;
  chunk.write('ElfChnk\0');
  for (const offset of [8, 16, 24, 32]) chunk.writeBigInt64LE(1n, offset);
  chunk.writeUInt32LE(128, 40);
  chunk.writeUInt32LE(512 + size, 48);
  chunk.write('**', 512);
  chunk.writeUInt32LE(size, 516);
  chunk.set(content, 536);
  chunk.writeUInt32LE(crc32(chunk.subarray(512, 512 + size)), 52);
  return log;
}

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
