/** Finds a file's records, and tells what each one is. Both go by content, never by a name. */
import type { RecordKind } from '../../shared/api/imports';
import type { EventRow } from '../store/telemetry/event-row';
import { alertObservation } from './alert-observation';
import { alertRow, type AlertRow } from './alert-record';
import { forwarderEvent, isForwarderEvent } from './forwarder-event';
import { jsonRecords, type Found } from './json-records';
import { BadRecordError, idOf, isMembers } from './members';
import { decoded, unpacked, type Bytes } from './text';
import { EVTX_MAGIC, evtxRecords } from './windows/evtx';
import { isLogonEvent, logonEvent } from './windows/logon-event';
import { sysmonEvent } from './windows/sysmon-event';
import { windowsEventOf, type WindowsEvent } from './windows/windows-event';

export class UnknownRecordError extends BadRecordError {}

export interface Usable {
  kind: RecordKind;
  vendorOrg: string;
  time: number;
  alert?: AlertRow;
  event?: EventRow;
  isZoneless?: boolean;
}

export async function* recordsIn(source: Bytes): AsyncGenerator<Found[]> {
  const [head, bytes] = await unpacked(source);
  const isEventLog = head.toString('latin1').startsWith(EVTX_MAGIC);
  yield* isEventLog ? evtxRecords(bytes) : jsonRecords(decoded(head, bytes));
}

function usableEvent(event: EventRow, isZoneless?: boolean): Usable {
  const { event_type, vendor_org: vendorOrg = '', device_timestamp: time } = event;
  const kind =
    event_type === 'auth' ? 'auth_events' : event_type === 'watchlist_hit' ? 'watchlist_hits' : 'events';
  return { kind, vendorOrg, time, event, isZoneless };
}

function readWindowsEvent(event: WindowsEvent, zone: string): Usable | { skipped: string } {
  if (event.source.includes('sysmon')) return usableEvent(sysmonEvent(event, zone));
  if (!isLogonEvent(event)) return { skipped: 'Windows events that are neither Sysmon’s nor logons' };
  const { time, isZoneless } = event.time(zone);
  return usableEvent(logonEvent(event, time), isZoneless);
}

/** `zone` is for times that name none. */
export function readRecord(value: unknown, org: string, zone: string): Usable | { skipped: string } {
  if (!isMembers(value)) throw new UnknownRecordError('This is JSON, but not an object.');
  // An export from Elasticsearch wraps each record.
  const record = isMembers(value._source) ? value._source : value;
  if (isForwarderEvent(record)) return usableEvent(forwarderEvent(record));
  const windowsEvent = windowsEventOf(record);
  if (windowsEvent) return readWindowsEvent(windowsEvent, zone);
  if (record.id === undefined && record.backend_timestamp === undefined) {
    throw new UnknownRecordError('This is neither a Data Forwarder record nor a Windows event.');
  }
  const alert = alertRow(org, record);
  return {
    kind: 'alerts',
    vendorOrg: idOf(record.org_key, 'org_key') ?? '',
    time: alert.backend_timestamp,
    alert,
    event: alertObservation(alert, record),
  };
}
