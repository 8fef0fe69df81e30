/** Reads the Data Forwarder's endpoint events, watchlist hits and auth events. */
import { listOf, textOf } from '../../shared/api/alert';
import { detailsOf, eventGuidOf, type EventRow } from '../store/telemetry/event-row';
import {
  childOf,
  DEVICE_MEMBERS,
  deviceOf,
  parentOf,
  processOf,
  subjectReader,
  type SubjectReader,
} from './forwarder-subjects';
import { booleanOf, idOf, integerOf, isAbsent, isMembers, required, timeOf, type Members } from './members';

/** The forwarder's names for the kinds of event that the API calls something else. */
const EVENT_TYPES = new Map([
  ['moduleload', 'modload'],
  ['netconn_proxy', 'netconn'],
]);

const otherProcessOf = subjectReader('crossproc');
const TARGETS = new Map<string, SubjectReader>([
  ['childproc', childOf],
  ['crossproc', otherProcessOf],
  ['apicall', otherProcessOf],
  ...['filemod', 'modload', 'regmod', 'scriptload'].map((type) => [type, subjectReader(type)] as const),
]);

/** Members that have a place of their own, or say nothing of the event. Every other one is kept in `details`. */
const PLACED = new Set([
  ...DEVICE_MEMBERS,
  ...[processOf, parentOf, ...TARGETS.values()].flatMap((reader) => reader.members),
  ...[...TARGETS.keys(), 'netconn'].map((type) => `${type}_count`),
  ...`type schema version org_key event_origin action sensor_action event_id event_description alert_id ttp
    device_timestamp backend_timestamp create_time target_cmdline remote_ip remote_port local_ip local_port
    netconn_protocol netconn_inbound netconn_domain attack_tactic windows_event_id auth_event_action auth_username
    auth_domain_name auth_logon_type auth_remote_device auth_remote_ipv4 auth_remote_ipv6 auth_remote_port
    process_cmdline_length parent_cmdline_length`.split(/\s+/),
]);

export function isForwarderEvent({ type }: Members): boolean {
  return typeof type === 'string' && /^(endpoint\.event\.|watchlist\.hit$|auth\.event\.)/.test(type);
}

function eventTypeOf(type: string, record: Members): string {
  if (type === 'watchlist.hit') return 'watchlist_hit';
  if (type.startsWith('auth.')) return 'auth';
  const name = type.slice('endpoint.event.'.length);
  // Its other actions, such as a process found already running, are about the process itself.
  if (name === 'procstart' && !isAbsent(record.childproc_name ?? record.childproc_guid)) return 'childproc';
  return EVENT_TYPES.get(name) ?? name;
}

function furtherMembers(record: Members): string | undefined {
  let further: Members | undefined;
  for (const name in record) {
    if (!PLACED.has(name) && !isAbsent(record[name])) (further ??= {})[name] = record[name];
  }
  return further && detailsOf(further);
}

function withoutPrefix(value: unknown): string | undefined {
  return textOf(value)?.replace(/^ACTION_/, '');
}

function hitsOf({ watchlists, report_id, severity }: Members): string[] {
  return [watchlists].flat().map((list) => {
    return [isMembers(list) ? list.id : undefined, report_id, severity].map(textOf).join(':');
  });
}

function observationTypeOf(eventType: string, record: Members): string | undefined {
  if (eventType === 'watchlist_hit') return 'WATCHLIST_HIT';
  if (!isAbsent(record.alert_id)) return 'CB_ANALYTICS';
  return record.event_origin === 'NGAV' ? 'CONTEXTUAL_ACTIVITY' : undefined;
}

export function forwarderEvent(record: Members): EventRow {
  const type = String(record.type);
  const event_type = eventTypeOf(type, record);
  const isHit = event_type === 'watchlist_hit';
  const clock = isHit ? 'create_time' : 'device_timestamp';
  const target = TARGETS.get(event_type)?.(record);
  if (target && event_type === 'childproc') target.cmdline ??= textOf(record.target_cmdline);
  const process = processOf(record);
  if (event_type === 'procend') process.terminated = true;
  const ttp = listOf(record.ttp);

  const row: EventRow = {
    event_guid: '',
    event_id: idOf(record.event_id, 'event_id'),
    event_type,
    event_action: event_type === 'auth' ? withoutPrefix(record.auth_event_action) : textOf(record.action),
    event_description: textOf(isHit ? record.report_name : record.event_description),
    device_id: required(integerOf(record.device_id, 'device_id'), type, 'device_id'),
    device_timestamp: required(timeOf(record[clock], clock), type, clock),
    backend_timestamp: timeOf(record.backend_timestamp, 'backend_timestamp'),
    sensor_action: withoutPrefix(record.sensor_action),
    remote_ip: textOf(record.remote_ip) ?? textOf(record.auth_remote_ipv4) ?? textOf(record.auth_remote_ipv6),
    remote_port: integerOf(record.remote_port ?? record.auth_remote_port, 'The remote port') || undefined,
    local_ip: textOf(record.local_ip),
    local_port: integerOf(record.local_port, 'local_port'),
    netconn_protocol: textOf(record.netconn_protocol),
    netconn_inbound: booleanOf(record.netconn_inbound),
    netconn_domain: textOf(record.netconn_domain),
    observation_type: observationTypeOf(event_type, record),
    alert_id: isAbsent(record.alert_id) ? undefined : listOf(record.alert_id)[0],
    ttp: ttp.length > 0 ? ttp : undefined,
    watchlist_hit: isHit ? hitsOf(record) : undefined,
    attack_tactic: textOf(record.attack_tactic),
    windows_event_id: integerOf(record.windows_event_id, 'windows_event_id'),
    auth_username: textOf(record.auth_username),
    auth_domain_name: textOf(record.auth_domain_name),
    auth_logon_type: integerOf(record.auth_logon_type, 'auth_logon_type'),
    auth_remote_device: record.auth_remote_device === '-' ? undefined : textOf(record.auth_remote_device),
    details: furtherMembers(record),
    vendor_org: idOf(record.org_key, 'org_key'),
    device: deviceOf(record),
    process,
    parent: parentOf(record),
    target,
  };
  // The time goes in as written, with its seven digits.
  // prettier-ignore
  row.event_guid = eventGuidOf([
    type, row.device_id, record[clock], process.guid, row.event_id, row.alert_id, row.event_action,
    target?.guid, target?.name, target?.sha256, row.remote_ip, row.remote_port, row.local_port,
    row.watchlist_hit, textOf(record.ioc_id), textOf(record.crossproc_api), textOf(record.fileless_scriptload_cmdline),
    row.auth_username, row.windows_event_id, textOf(record.auth_logon_id),
  ]);
  return row;
}
