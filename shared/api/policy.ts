/**
 * A policy as it travels. The vendor has members and values that are not named here, so a change always starts
 * from the whole record, and enumerations are plain text.
 */
export const PRIORITY_LEVELS = ['LOW', 'MEDIUM', 'HIGH', 'MISSION_CRITICAL'] as const;

export const BLOCKING_ACTIONS = ['DENY', 'TERMINATE', 'TERMINATE_PROCESS', 'TERMINATE_THREAD'] as const;
export const RULE_ACTIONS = [...BLOCKING_ACTIONS, 'ALLOW', 'IGNORE'] as const;
export const APPLICATION_TYPES = ['NAME_PATH', 'REPUTATION', 'SIGNED_BY'] as const;

export const BYPASS_OPERATIONS = ['BYPASS_ALL', 'BYPASS_API'] as const;
export const RULE_OPERATIONS = [
  'RUN',
  'NETWORK',
  'MEMORY_SCRAPE',
  'RUN_INMEMORY_CODE',
  'CODE_INJECTION',
  'RANSOM',
  'INVOKE_CMD_INTERPRETER',
  'INVOKE_SCRIPT',
  'INVOKE_SYSAPP',
  'POL_INVOKE_NOT_TRUSTED',
  'ESCALATE',
  'PROCESS_ISOLATION',
  ...BYPASS_OPERATIONS,
] as const;

export const RULE_REPUTATIONS = [
  'KNOWN_MALWARE',
  'COMPANY_BLACK_LIST',
  'SUSPECT_MALWARE',
  'PUP',
  'ADWARE',
  'HEURISTIC',
  'NOT_LISTED',
  'RESOLVING',
  'ADAPTIVE_WHITE_LIST',
  'COMMON_WHITE_LIST',
  'TRUSTED_WHITE_LIST',
  'COMPANY_WHITE_LIST',
  'LOCAL_WHITE',
] as const;

export interface PolicyRule {
  /** A new rule has none. */
  id?: number;
  required?: boolean;
  action: string;
  operation: string;
  application: { type: string; value: string };
}

export const FIREWALL_ACTIONS = ['ALLOW', 'BLOCK', 'BLOCK_ALERT'] as const;
export const FIREWALL_DIRECTIONS = ['IN', 'OUT', 'BOTH'] as const;
export const FIREWALL_PROTOCOLS = ['TCP', 'UDP', 'ANY'] as const;

export interface FirewallRule {
  name: string;
  action: string;
  direction: string;
  protocol: string;
  /** These five are `*`, or left out, for any. */
  application_path?: string;
  local_ip_address?: string;
  local_port_ranges?: string;
  remote_ip_address?: string;
  remote_port_ranges?: string;
  enabled?: boolean;
  test_mode?: boolean;
  /** Given by the server. An alert's `rule_id` is one of the three. */
  rule_access_check_guid?: string;
  rule_inbound_event_check_guid?: string;
  rule_outbound_event_check_guid?: string;
}

export interface FirewallGroup {
  name: string;
  description?: string | null;
  rules?: FirewallRule[] | null;
  ruleset_id?: string;
}

export interface ExclusionCriterion {
  id?: number;
  /** `initiator_process`, `parent_process` or `operation`. */
  type: string;
  attributes: { id?: number; name: string; values: string[] }[];
}

export interface Exclusion {
  id?: number;
  criteria: ExclusionCriterion[];
  comments?: string | null;
  type?: string;
  apply_to_descendent_processes?: boolean;
  created_by?: string;
  created_at?: string;
  modified_by?: string;
  modified_at?: string;
}

export const CONFIG_CATEGORIES = [
  'core_prevention',
  'host_based_firewall',
  'data_collection',
  'bypass',
] as const;

export interface ConfigParameters {
  enable_host_based_firewall?: boolean;
  default_rule?: { action: string };
  rule_groups?: FirewallGroup[];
  [name: string]: unknown;
}

/** What the vendor's console calls a rapid config. */
export interface RuleConfig {
  id: string;
  name?: string;
  description?: string;
  /** Not empty while the policy has never changed it. */
  inherited_from?: string;
  category: string;
  parameters?: ConfigParameters | null;
  /** By platform. */
  exclusions?: Record<string, Exclusion[]> | null;
}

export interface SensorSetting {
  name: string;
  /** Text, in all that the vendor documents. */
  value?: unknown;
}

export interface DirectoryRule {
  path: string;
  file_upload: boolean;
  protection: boolean;
}

interface UpdateServers {
  servers_override?: string[] | null;
  servers_for_onsite_devices?: { server: string; preferred: boolean }[] | null;
  servers_for_offsite_devices?: string[] | null;
}

/** The members that are single values are described by `POLICY_FIELDS`. */
interface AvSettings {
  on_demand_scan?: {
    schedule?: { days?: string[] | null; [name: string]: unknown };
    [name: string]: unknown;
  };
  update_servers?: UpdateServers;
  [name: string]: unknown;
}

export interface NewPolicy {
  name: string;
  org_key?: string;
  description?: string | null;
  priority_level?: string;
  version?: number | null;
  rules?: PolicyRule[] | null;
  rule_configs?: RuleConfig[] | null;
  sensor_settings?: SensorSetting[] | null;
  directory_action_rules?: DirectoryRule[] | null;
  av_settings?: AvSettings | null;
  managed_detection_response_permissions?: { policy_modification?: boolean; quarantine?: boolean } | null;
  auto_deregister_inactive_vdi_interval_ms?: number | null;
  auto_deregister_inactive_vm_workloads_interval_ms?: number | null;
  auto_delete_known_bad_hashes_delay?: number | null;
  /** A local tenant refuses a save that carries an older one. */
  update_time?: number | null;
}

export interface Policy extends NewPolicy {
  id: number;
  /** The rank. 1 wins. */
  position: number;
  is_system: boolean;
  /** Merlon's own: only imported telemetry names this policy, so its real settings are not known. */
  is_imported?: boolean;
}
