/** A process, an observation or an event: its wire form, and the tidy form that components see. */
import { listOf, textOf } from './alert';

/** Any member can be missing, and many are a list in one answer and a single value in another. */
export type WireActivity = Record<string, unknown>;

export const FILE_ROLES = [
  'process',
  'parent',
  'childproc',
  'crossproc',
  'modload',
  'filemod',
  'scriptload',
  'blocked',
] as const;
export type FileRole = (typeof FILE_ROLES)[number];

/** The kinds of event that a process counts. */
export const COUNTED_EVENTS = [
  'childproc',
  'crossproc',
  'filemod',
  'modload',
  'netconn',
  'regmod',
  'scriptload',
] as const;

export type ActivityMember =
  | `${FileRole}_${'name' | 'guid' | 'pid' | 'cmdline' | 'username' | 'publisher' | 'action'}`
  | `${FileRole}_${'sha256' | 'md5' | 'sha1' | 'reputation' | 'effective_reputation'}`
  | `process_${'start_time' | 'terminated' | 'elevated' | 'integrity_level' | 'placeholder' | 'issuer'}`
  | `process_${'company_name' | 'product_name' | 'product_version' | 'file_description'}`
  | `process_${'original_filename' | 'internal_name'}`
  | `${(typeof COUNTED_EVENTS)[number] | 'child' | 'process' | 'device'}_count`
  | `device_${'id' | 'name' | 'os' | 'os_version' | 'policy' | 'internal_ip' | 'external_ip' | 'timestamp'}`
  | `event_${'id' | 'guid' | 'type' | 'action' | 'description' | 'timestamp'}`
  | `netconn_${'ipv4' | 'port' | 'local_ipv4' | 'local_port' | 'domain' | 'protocol' | 'inbound' | 'action'}`
  | `auth_${'username' | 'domain_name' | 'event_action' | 'logon_type' | 'logon_id' | 'user_id' | 'package'}`
  | `auth_${'remote_device' | 'remote_ipv4' | 'remote_port' | 'failure_status' | 'failure_sub_status'}`
  | `observation_${'id' | 'type' | 'description'}`
  | `attack_${'tactic' | 'technique'}`
  | `regmod_${'name' | 'action' | 'value'}`
  | `crossproc_${'api' | 'target'}`
  | 'fileless_scriptload_cmdline'
  | 'has_children'
  | 'sensor_action'
  | 'windows_event_id';

export interface Activity extends Partial<Record<ActivityMember, string>> {
  alertIds: string[];
  ttps: string[];
  watchlistHits: string[];
  /** The `FILE_SIGNATURE_STATE_*` flags of the process's file. */
  signatureStates: string[];
  wire: WireActivity;
}

const HASH_PAIRS = FILE_ROLES.map((role) => [`${role}_hash`, role] as const);
const HASH_KINDS = new Map([
  [32, 'md5'],
  [40, 'sha1'],
  [64, 'sha256'],
]);

export function isSha256(text: string): boolean {
  return /^[\da-f]{64}$/i.test(text);
}

const REPUTATIONS = new Map([
  ['WHITE', 'TRUSTED_WHITE_LIST'],
  ['COMMON', 'COMMON_WHITE_LIST'],
  ['ADAPTIVE', 'ADAPTIVE_WHITE_LIST'],
  ['COMPANY_WHITE', 'COMPANY_WHITE_LIST'],
  ['COMPANY_BLACK', 'COMPANY_BLACK_LIST'],
]);

/** Events and forwarded records say `REP_WHITE` where the rest of the API says `TRUSTED_WHITE_LIST`. */
export function readReputation(value: string): string {
  const name = value.startsWith('REP_') ? value.slice(4) : value;
  return REPUTATIONS.get(name) ?? name;
}

/** Addresses come as 32-bit integers, which may be negative, or already dotted. */
export function readAddress(value: string): string {
  if (!/^-?\d+$/.test(value)) return value;
  return [24, 16, 8, 0].map((shift) => (Number(value) >>> shift) & 255).join('.');
}

/** Other spellings of a member, by the kind of answer that it came in. */
const SPELLINGS: [member: string, ...others: string[]][] = [
  ['netconn_ipv4', 'netconn_remote_ipv4', 'event_network_remote_ipv4', 'netconn_ipv6', 'netconn_remote_ipv6'],
  ['netconn_port', 'netconn_remote_port', 'event_network_remote_port'],
  ['netconn_local_ipv4', 'event_network_local_ipv4', 'netconn_local_ipv6'],
  ['netconn_protocol', 'event_network_protocol'],
  ['netconn_inbound', 'event_network_inbound'],
  ['childproc_guid', 'childproc_process_guid'],
  ['crossproc_guid', 'crossproc_process_guid'],
  ['auth_remote_ipv4', 'auth_remote_ipv6'],
  ['device_timestamp', 'event_timestamp'],
];

export function readActivity(wire: WireActivity): Activity {
  const members: Record<string, string | undefined> = {};
  for (const name in wire) {
    const value = wire[name];
    const text = textOf(Array.isArray(value) ? value[0] : value);
    // Windows writes a dash for "none".
    if (text === undefined || text === '-') continue;
    members[name] = name.endsWith('_reputation') ? readReputation(text) : text;
  }
  for (const [pair, role] of HASH_PAIRS) {
    // A pair of hashes comes in either order, so each is told by its length.
    for (const hash of wire[pair] ? listOf(wire[pair]) : []) {
      const kind = HASH_KINDS.get(hash.length);
      if (kind) members[`${role}_${kind}`] ??= hash.toLowerCase();
    }
  }
  for (const [member, ...others] of SPELLINGS) {
    for (const other of others) if (members[other]) members[member] ??= members[other];
  }
  for (const name of ['netconn_ipv4', 'netconn_local_ipv4', 'auth_remote_ipv4']) {
    if (members[name]) members[name] = readAddress(members[name]);
  }
  for (const name of ['process_guid', 'parent_guid']) {
    // A GUID whose pid part is all zeros names no process.
    if (/-[\da-f]{8}-0{8}-0{8}-[\da-f]+$/.test(members[name] ?? '')) members[name] = undefined;
  }
  return Object.assign<Partial<Activity>, Omit<Activity, ActivityMember>>(members, {
    alertIds: listOf(wire.alert_id),
    ttps: listOf(wire.ttp),
    watchlistHits: listOf(wire.watchlist_hit),
    signatureStates: listOf(wire.process_publisher_state),
    wire,
  });
}

export function reputationOf(activity: Activity, role: FileRole = 'process'): string | undefined {
  return activity[`${role}_effective_reputation`] ?? activity[`${role}_reputation`];
}
