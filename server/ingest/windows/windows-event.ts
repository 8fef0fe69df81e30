/** Finds the same Windows event inside each form that it is saved in: `.evtx`, Winlogbeat and NXLog. */
import { createHash } from 'node:crypto';
import { textOf } from '../../../shared/api/alert';
import { instantOf } from '../../../shared/time/zone';
import { eventGuidOf, type EventRow } from '../../store/telemetry/event-row';
import { BadRecordError, integerOf, isMembers, required, timeOf, type Members } from '../members';
import { ECS_PLACES } from './ecs';

export interface WindowsEvent {
  id: number;
  /** The provider and the channel, in lower case. Ids repeat across them. */
  source: string;
  computer: string;
  recordId: string | undefined;
  /** The time in the log's own record, which only an `.evtx` file vouches for. */
  loggedAt: number | undefined;
  /** The time of an event whose data holds none, and whether a zone had to be assumed for it. */
  time(zone: string): { time: number; isZoneless: boolean };
  data: Members;
  /** A member of the event's data, however its name is capitalised. A dash counts as absent. */
  get(name: string): string | undefined;
}

interface Parts {
  id: unknown;
  provider: unknown;
  channel: unknown;
  computer: unknown;
  recordId: unknown;
  time: unknown;
  data: unknown;
  isLog?: boolean;
}

/** A nested member, or one whose flat name has the dots in it. */
function at(record: unknown, path: string): unknown {
  if (!isMembers(record)) return undefined;
  const dot = path.indexOf('.');
  return record[path] ?? (dot < 0 ? undefined : at(record[path.slice(0, dot)], path.slice(dot + 1)));
}

function partsOf(record: Members): Parts | undefined {
  const system = at(record, 'Event.System');
  if (isMembers(system)) {
    return {
      id: at(system, 'EventID.Value') ?? at(system, 'EventID.#text') ?? system.EventID,
      provider: at(system, 'Provider.Name') ?? at(system, 'Provider.#attributes.Name'),
      channel: system.Channel,
      computer: system.Computer,
      recordId: system.EventRecordID,
      time: at(system, 'TimeCreated.SystemTime') ?? at(system, 'TimeCreated.#attributes.SystemTime'),
      data: at(record, 'Event.EventData'),
      isLog: true,
    };
  }
  // Winlogbeat nested its members under `winlog` from version 7.
  const beat = isMembers(record.winlog) ? record.winlog : record.log_name ? record : undefined;
  if (beat) {
    return {
      id: beat.event_id ?? at(record, 'event.code'),
      provider: beat.provider_name ?? beat.source_name,
      channel: beat.channel ?? beat.log_name,
      computer: beat.computer_name ?? at(record, 'host.name'),
      recordId: beat.record_id ?? beat.record_number,
      time: record['@timestamp'],
      data: beat.event_data,
    };
  }
  if (record.EventID === undefined) return undefined;
  const times = [record.TimeCreated, record.EventTime, record['@timestamp']].filter(Boolean);
  return {
    id: record.EventID,
    provider: record.SourceName ?? record.ProviderName,
    channel: record.Channel,
    computer: record.Hostname ?? record.Computer,
    recordId: record.RecordNumber ?? record.EventRecordID,
    time: times.find((time) => !isZoneless(time)) ?? times[0],
    data: record,
  };
}

function isZoneless(time: unknown): time is string {
  return typeof time === 'string' && /\d:\d\d:\d\d(\.\d+)?$/.test(time.trim());
}

/** The log's parser gives seconds as a float, which can fall a hair short of the millisecond. */
function instantIn(time: unknown, zone: string): number | undefined {
  if (typeof time === 'number') {
    const milliseconds = Math.floor(time > 1e11 ? time : time * 1000 + 0.001);
    if (milliseconds >= 0 && milliseconds < 1e14) return milliseconds;
  }
  const instant = timeOf(time, 'The event’s time');
  return instant !== undefined && isZoneless(time) ? instantOf(time.trim().replace(' ', 'T'), zone) : instant;
}

export function windowsEventOf(record: Members): WindowsEvent | undefined {
  const parts = partsOf(record);
  if (!parts) return undefined;
  const data = isMembers(parts.data) ? parts.data : {};
  const source = [parts.provider, parts.channel].map(textOf).join(' ').trim().toLowerCase();
  if (!source) throw new BadRecordError('This Windows event names no provider and no channel.');
  let inLowerCase: Map<string, unknown> | undefined;
  return {
    id: required(integerOf(parts.id, 'The event id'), 'Windows event', 'event id'),
    source,
    computer: required(textOf(parts.computer), 'Windows event', 'computer name'),
    recordId: textOf(parts.recordId),
    loggedAt: parts.isLog ? instantIn(parts.time, 'UTC') : undefined,
    time: (zone) => ({
      time: required(instantIn(parts.time, zone), 'Windows event', 'time'),
      isZoneless: isZoneless(parts.time),
    }),
    data,
    get(name) {
      inLowerCase ??= new Map(Object.entries(data).map(([key, value]) => [key.toLowerCase(), value]));
      // NXLog's own `ProcessID` is the logger's, and must not pass for the event's `ProcessId`.
      const spelled = data[name] ?? (name === 'ProcessId' ? undefined : inLowerCase.get(name.toLowerCase()));
      const moved = (): unknown => ECS_PLACES[name]?.((path) => at(record, path));
      const text = textOf(spelled ?? (record.winlog ? moved() : undefined));
      return text === '-' ? undefined : text;
    },
  };
}

/** Numbers are written in decimal or, by Windows itself, as `0x1f4`. */
export function numberIn(event: WindowsEvent, name: string): number | undefined {
  const text = event.get(name);
  return text && /^0x[\da-f]{1,12}$/i.test(text) ? Number(text) : integerOf(text, name);
}

/**
 * What every Windows event's row has. A machine logs under its short name or its full one, so the short one is
 * the device, and its id follows from that. `content` tells events apart where the shipper dropped their number.
 */
export function rowOf(event: WindowsEvent, event_type: string, time: number, content: unknown[]): EventRow {
  const isAddress = /^[\d.]+$/.test(event.computer);
  const name = (isAddress ? event.computer : event.computer.replace(/(?<=.)\..*/s, '')).toUpperCase();
  return {
    event_guid: eventGuidOf([
      'windows',
      name,
      event.id,
      ...content,
      event.recordId ?? JSON.stringify(event.data),
    ]),
    event_type,
    device_id: createHash('md5').update(name).digest().readUIntBE(0, 5),
    device_timestamp: time,
    windows_event_id: event.id,
    device: { name, os: 'WINDOWS' },
  };
}
