/** Stored processes and events, in the vendor's wire form. */
import { COUNTED_EVENTS, type WireActivity } from '../../../shared/api/activity';
import { readIpv4Block } from '../../../shared/query/scalars';
import { isoTime } from '../../../shared/time/relative';
import { withRatings } from '../reputation/ratings';
import type { Scope, StoredRow } from './collections';
import { DEVICE_SCALARS, processesByGuid } from './rows';

const MAX_LISTED_ALERTS = 100;

const PROCESS_SCALARS = `process_guid process_name process_sha256 process_sha1 process_reputation
  process_company_name process_product_name process_product_version process_file_description
  process_original_filename process_internal_name process_integrity_level process_elevated process_terminated
  parent_guid parent_name parent_pid parent_cmdline parent_reputation`.split(/\s+/);
const PROCESS_LISTS = [
  'process_pid',
  'process_cmdline',
  'process_username',
  'process_publisher',
  'process_issuer',
];
const EVENT_SCALARS =
  `event_guid event_type event_action event_description sensor_action device_id device_name
  process_guid process_name netconn_protocol netconn_inbound netconn_domain observation_type ttp watchlist_hit
  attack_tactic windows_event_id auth_username auth_domain_name auth_logon_type auth_remote_device`.split(
    /\s+/,
  );

function picked(row: StoredRow | undefined, names: string[], asList = false): WireActivity {
  const members: WireActivity = {};
  for (const name of names) {
    const value = row?.[name] ?? undefined;
    if (value !== undefined) members[name] = asList ? [value] : value;
  }
  return members;
}

function timeOf(value: StoredRow[string] | undefined): string | undefined {
  return typeof value === 'number' ? isoTime(value) : undefined;
}

function listOrNothing(values: unknown): unknown[] | undefined {
  const present = Array.isArray(values) ? values.filter(Boolean) : [];
  return present.length > 0 ? present : undefined;
}

/** What a process's events repeat of it. */
function contextOf(row: StoredRow): WireActivity {
  return Object.assign(picked(row, PROCESS_SCALARS), picked(row, PROCESS_LISTS, true), {
    process_hash: listOrNothing([row.process_md5, row.process_sha256]),
    parent_hash: listOrNothing([row.parent_md5, row.parent_sha256]),
    process_effective_reputation: row.process_effective_reputation ?? row.process_reputation ?? undefined,
    process_publisher_state: row.process_publisher_state?.toString().split(' | '),
    process_start_time: timeOf(row.process_start_time ?? row.created_at),
    // Merlon's addition: nothing recorded its creation.
    process_placeholder: row.created_at === null || undefined,
  });
}

export function wireProcess(row: StoredRow): WireActivity {
  const counts = COUNTED_EVENTS.map((type) => `${type}_count`);
  return Object.assign(contextOf(row), picked(row, ['device_id', 'device_name', ...counts]), {
    device_timestamp: timeOf(row.device_timestamp),
    backend_timestamp: timeOf(row.backend_timestamp),
    alert_id: listOrNothing(row.alert_id)?.slice(0, MAX_LISTED_ALERTS),
    ttp: listOrNothing(row.ttp),
    watchlist_hit: listOrNothing(row.watchlist_hit),
  });
}

/** IPv4 addresses travel as integers. */
function addressOf(prefix: string, address: StoredRow[string] | undefined): WireActivity {
  if (typeof address !== 'string') return {};
  const [number] = readIpv4Block(address) ?? [];
  return number === undefined ? { [`${prefix}_ipv6`]: address } : { [`${prefix}_ipv4`]: number };
}

function targetOf(row: StoredRow): WireActivity {
  const type = String(row.event_type);
  const role =
    type === 'apicall' ? 'crossproc' : type !== 'alert' ? type : row.target_guid ? 'childproc' : 'blocked';
  const members: WireActivity = { [`${role}_hash`]: listOrNothing([row.target_md5, row.target_sha256]) };
  for (const name in row) {
    if (name.startsWith('target_') && row[name] !== null) members[name.replace('target', role)] = row[name];
  }
  if (COUNTED_EVENTS.some((counted) => counted === type))
    members[`${type}_action`] = row.event_action ?? undefined;
  return members;
}

function wireEvent(row: StoredRow): WireActivity {
  const isAuth = row.event_type === 'auth';
  const isObservation = row.observation_type !== null;
  return {
    ...(JSON.parse(String(row.details ?? '{}')) as WireActivity),
    ...picked(row, EVENT_SCALARS),
    ...picked(row, ['process_pid', 'alert_id'], true),
    ...targetOf(row),
    ...addressOf(isAuth ? 'auth_remote' : 'netconn', row.remote_ip),
    ...addressOf('netconn_local', row.local_ip),
    [isAuth ? 'auth_remote_port' : 'netconn_port']: row.remote_port ?? undefined,
    netconn_local_port: row.local_port ?? undefined,
    auth_event_action: isAuth ? row.event_action : undefined,
    event_id: row.event_id ?? row.event_guid,
    observation_id: isObservation ? row.event_guid : undefined,
    observation_description: isObservation ? (row.event_description ?? undefined) : undefined,
    device_timestamp: timeOf(row.device_timestamp),
    event_timestamp: timeOf(row.device_timestamp),
    backend_timestamp: timeOf(row.backend_timestamp),
  };
}

function withDevice(scope: Scope, row: StoredRow, members: WireActivity): WireActivity {
  return Object.assign(members, picked(row, DEVICE_SCALARS), { org_id: scope.org });
}

export function wireProcesses(scope: Scope, rows: StoredRow[]): Promise<WireActivity[]> {
  return withRatings(
    scope.reader,
    scope.org,
    rows.map((row) => withDevice(scope, row, wireProcess(row))),
  );
}

export async function wireEvents(scope: Scope, rows: StoredRow[]): Promise<WireActivity[]> {
  const found = await processesByGuid(
    scope,
    rows.map((row) => row.process_guid),
  );
  const contexts = new Map(found.map((process) => [process.process_guid, contextOf(process)]));
  const events = rows.map((row) =>
    withDevice(scope, row, { ...contexts.get(row.process_guid), ...wireEvent(row) }),
  );
  return withRatings(scope.reader, scope.org, events);
}

/** The events of one process do not repeat it. */
export function wireOwnEvents(scope: Scope, rows: StoredRow[]): Promise<WireActivity[]> {
  const events = rows.map((row) => ({ ...wireEvent(row), process_pid: row.process_pid ?? undefined }));
  return withRatings(scope.reader, scope.org, events);
}
