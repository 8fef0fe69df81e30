/** What differs between the five things that can be searched. */
import type { SearchType } from '../../shared/api/investigate';
import type { FieldCatalogue } from '../../shared/query/fields';
import * as fields from '../../shared/query/telemetry-fields';
import type { SearchState } from '../../shared/search/state';

export const SCOPE_NAMES = ['processes', 'observations', 'auth_events', 'unified', 'files'] as const;
export type ScopeName = (typeof SCOPE_NAMES)[number];

export interface Scope {
  /** Binary files are a search of processes that keeps one for each hash. */
  type: SearchType;
  fields: FieldCatalogue;
  example: string;
  facets: string[];
  groups: string[];
  /** The first is the default. */
  sorts: string[];
  /** Members that the rows show, beyond the vendor's default set. */
  extraMembers: string[];
  /** The part of the timeline that is drawn in the critical colour. */
  severe?: string;
}

const PROCESS_SORTS = ['device_timestamp', 'process_start_time', 'process_name', 'device_name'];
const EVENT_SORTS = ['device_timestamp', 'device_name'];

export const SCOPES: Record<ScopeName, Scope> = {
  processes: {
    type: 'processes',
    fields: fields.PROCESS_FIELDS,
    example: 'process_name:powershell.exe AND netconn_count:[1 TO *]',
    facets: [
      'process_name',
      'parent_name',
      'process_effective_reputation',
      'process_username',
      'device_name',
      'process_publisher',
      'device_os',
      'ttp',
    ],
    groups: ['process_name', 'parent_name', 'process_cmdline', 'device_name', 'process_username'],
    sorts: [...PROCESS_SORTS, 'netconn_count', 'filemod_count', 'childproc_count'],
    extraMembers: [
      'process_cmdline',
      'process_start_time',
      'process_effective_reputation',
      'parent_name',
      'alert_id',
    ],
    severe: 'alert_id:*',
  },
  observations: {
    type: 'observations',
    fields: fields.OBSERVATION_FIELDS,
    example: 'ttp:RAM_SCRAPING AND device_os:WINDOWS',
    facets: [
      'observation_type',
      'sensor_action',
      'attack_tactic',
      'process_name',
      'ttp',
      'device_name',
      'process_username',
    ],
    groups: ['observation_type', 'device_name', 'process_username', 'attack_tactic'],
    sorts: EVENT_SORTS,
    extraMembers: ['sensor_action', 'ttp'],
  },
  auth_events: {
    type: 'auth_events',
    fields: fields.AUTH_FIELDS,
    example: 'windows_event_id:4625 AND auth_logon_type:3',
    facets: [
      'auth_event_action',
      'windows_event_id',
      'auth_logon_type',
      'auth_username',
      'auth_domain_name',
      'device_name',
      'auth_remote_device',
    ],
    groups: ['auth_username', 'device_name', 'auth_remote_device', 'auth_event_action'],
    sorts: EVENT_SORTS,
    extraMembers: ['auth_logon_type', 'auth_remote_ipv4'],
    severe: 'auth_event_action:LOGON_FAILED',
  },
  unified: {
    type: 'unified',
    fields: fields.UNIFIED_FIELDS,
    example: 'netconn_ipv4:203.0.113.0/24 OR filemod_name:.ps1',
    facets: [
      'event_type',
      'process_name',
      'device_name',
      'sensor_action',
      'netconn_domain',
      'windows_event_id',
    ],
    groups: ['event_type', 'process_name', 'device_name', 'netconn_domain', 'netconn_ipv4'],
    sorts: EVENT_SORTS,
    extraMembers: [],
    severe: 'alert_id:*',
  },
  files: {
    type: 'processes',
    fields: fields.PROCESS_FIELDS,
    example: 'process_publisher_state:FILE_SIGNATURE_STATE_NOT_SIGNED',
    facets: [
      'process_effective_reputation',
      'process_publisher',
      'process_publisher_state',
      'device_os',
      'device_name',
    ],
    groups: [],
    sorts: ['device_timestamp', 'process_count', 'device_count'],
    extraMembers: ['process_sha256', 'process_effective_reputation', 'process_publisher'],
  },
};

const GROUP_SORTS = ['total_events', 'device_count', 'device_timestamp'];

export function scopeNameOf(name: unknown): ScopeName | undefined {
  return SCOPE_NAMES.find((known) => known === name);
}

/** Keeps what still makes sense when the scope changes, and mends whatever an address got wrong. */
export function repairFor(isOffered: (name: ScopeName) => boolean): (state: SearchState) => SearchState {
  return (state) => {
    const asked = scopeNameOf(state.scope) ?? 'processes';
    const scope = isOffered(asked) ? asked : 'observations';
    const groupBy = state.grouped ? SCOPES[scope].groups.find((field) => field === state.groupBy) : undefined;
    const sorts = groupBy ? GROUP_SORTS : SCOPES[scope].sorts;
    const sort = sorts.includes(state.sort.field)
      ? state.sort
      : ({ field: sorts[0] ?? '', order: 'DESC' } as const);
    return { ...state, scope, groupBy, grouped: groupBy !== undefined, sort };
  };
}
