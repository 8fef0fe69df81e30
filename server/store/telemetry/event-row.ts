/** One telemetry record in the form that every source is read into, and that the store loads. */
import { hash } from 'node:crypto';

export const FILE = {
  name: 'VARCHAR',
  sha256: 'VARCHAR',
  md5: 'VARCHAR',
  sha1: 'VARCHAR',
  reputation: 'VARCHAR',
  effective_reputation: 'VARCHAR',
  publisher: 'VARCHAR',
  /** `FILE_SIGNATURE_STATE_*` flags, joined by ` | `. */
  publisher_state: 'VARCHAR',
  issuer: 'VARCHAR',
  company_name: 'VARCHAR',
  product_name: 'VARCHAR',
  product_version: 'VARCHAR',
  file_description: 'VARCHAR',
  original_filename: 'VARCHAR',
  internal_name: 'VARCHAR',
} as const;

/** What a process has, beyond its file. */
export const RUN = {
  guid: 'VARCHAR',
  pid: 'BIGINT',
  cmdline: 'VARCHAR',
  username: 'VARCHAR',
  integrity_level: 'VARCHAR',
  elevated: 'BOOLEAN',
  terminated: 'BOOLEAN',
  start_time: 'BIGINT',
} as const;

export const SUBJECT = { ...FILE, ...RUN } as const;

export const DEVICE = {
  name: 'VARCHAR',
  os: 'VARCHAR',
  os_version: 'VARCHAR',
  policy: 'VARCHAR',
  policy_id: 'BIGINT',
  group_name: 'VARCHAR',
  internal_ip: 'VARCHAR',
  external_ip: 'VARCHAR',
  sensor_version: 'VARCHAR',
} as const;

/** The members that go into the event table as they are. */
export const EVENT = {
  event_guid: 'UUID',
  event_id: 'VARCHAR',
  event_type: 'VARCHAR',
  event_action: 'VARCHAR',
  event_description: 'VARCHAR',
  device_id: 'BIGINT',
  device_timestamp: 'BIGINT',
  backend_timestamp: 'BIGINT',
  sensor_action: 'VARCHAR',
  remote_ip: 'VARCHAR',
  remote_port: 'BIGINT',
  local_ip: 'VARCHAR',
  local_port: 'BIGINT',
  netconn_protocol: 'VARCHAR',
  netconn_inbound: 'BOOLEAN',
  netconn_domain: 'VARCHAR',
  /** Set on the records that are observations. */
  observation_type: 'VARCHAR',
  alert_id: 'VARCHAR',
  ttp: 'VARCHAR[]',
  watchlist_hit: 'VARCHAR[]',
  attack_tactic: 'VARCHAR',
  windows_event_id: 'BIGINT',
  auth_username: 'VARCHAR',
  auth_domain_name: 'VARCHAR',
  auth_logon_type: 'BIGINT',
  auth_remote_device: 'VARCHAR',
  /** A JSON object of the further members, under the names that the API gives them. */
  details: 'VARCHAR',
} as const;

interface Types {
  VARCHAR: string;
  UUID: string;
  BIGINT: number;
  BOOLEAN: boolean;
  'VARCHAR[]': string[];
}

type Filled<Columns extends Record<string, keyof Types>> = {
  -readonly [Name in keyof Columns]?: Types[Columns[Name]];
};

/** A process, or a file that an event is about. */
export type Subject = Filled<typeof SUBJECT>;

export interface EventRow extends Filled<typeof EVENT> {
  /** Follows from what identifies the record, so that the same record is never stored twice. */
  event_guid: string;
  event_type: string;
  device_id: number;
  device_timestamp: number;
  /** The vendor organisation that the record names, if any. */
  vendor_org?: string;
  device: Filled<typeof DEVICE>;
  /** The process that acted. In a `childproc` event it is the launcher. */
  process?: Subject;
  parent?: Subject;
  /** What it acted on: the new process, the other process, the module, the file or the registry key. */
  target?: Subject;
}

/** What goes into this is part of the storage format: a change would store old files' records again. */
export function eventGuidOf(identity: unknown[]): string {
  return hash('md5', identity.join('\0'));
}

export function detailsOf(members: Record<string, unknown>): string | undefined {
  const json = JSON.stringify(members);
  return json === '{}' ? undefined : json;
}
