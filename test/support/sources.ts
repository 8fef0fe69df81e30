/** A record of each source that the importer reads, for the fuzzers to spoil. */
import { crc32 } from 'node:zlib';
import { CAST, launch, logon } from './telemetry';

const WINDOWS = {
  Hostname: 'PC',
  EventTime: '2026-01-02 03:04:05',
  UtcTime: '2026-01-02 03:04:05.678',
  ProcessId: '4',
};
export const MODELS = [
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

/** A log of one chunk, whose headers and checksum are sound whatever its record holds. */
export function eventLogOf(content) {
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
