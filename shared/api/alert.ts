/** One alert: its wire form, and the tidy form that components see. */

export const WORKFLOW_STATUSES = ['OPEN', 'IN_PROGRESS', 'CLOSED'] as const;
export type WorkflowStatus = (typeof WORKFLOW_STATUSES)[number];

export const CLOSURE_REASONS = [
  'NO_REASON',
  'RESOLVED',
  'RESOLVED_BENIGN_KNOWN_GOOD',
  'DUPLICATE_CLEANUP',
  'OTHER',
] as const;
export type ClosureReason = (typeof CLOSURE_REASONS)[number];

export const DETERMINATIONS = ['NONE', 'TRUE_POSITIVE', 'FALSE_POSITIVE'] as const;
export type DeterminationValue = (typeof DETERMINATIONS)[number];

export interface Change {
  change_timestamp?: string;
  changed_by?: string;
  changed_by_type?: string;
}

export interface Workflow extends Change {
  status: string;
  closure_reason?: string;
}

export interface Determination extends Change {
  value: string;
}

/** Members differ by alert type, may be null or `""`, and have changed type between versions. */
export interface WireAlert {
  id: string;
  type: string;
  workflow?: Workflow | null;
  determination?: Determination | null;
  [member: string]: unknown;
}

export type ProcessRole = 'parent' | 'process' | 'childproc';

type TextMember =
  | `${ProcessRole}_${'name' | 'cmdline' | 'guid' | 'pid' | 'sha256' | 'md5' | 'username'}`
  | `${ProcessRole}_${'reputation' | 'effective_reputation'}`
  | `${'backend' | 'detection' | 'first_event' | 'last_event'}_timestamp`
  | `device_${'id' | 'name' | 'os' | 'os_version' | 'username' | 'policy' | 'policy_id' | 'location'}`
  | `device_${'target_value' | 'internal_ip' | 'external_ip'}`
  | `netconn_${'local_ip' | 'local_port' | 'remote_ip' | 'remote_port' | 'remote_domain' | 'protocol'}`
  | `k8s_${'cluster' | 'namespace' | 'kind' | 'workload_name' | 'pod_name' | 'policy' | 'rule'}`
  | `report_${'id' | 'name' | 'description' | 'link'}`
  | `ml_classification_${'final_verdict' | 'global_prevalence' | 'org_prevalence'}`
  | `${'vendor' | 'product'}_${'id' | 'name'}`
  | `attack_${'tactic' | 'technique'}`
  | `blocked_${'name' | 'sha256' | 'effective_reputation'}`
  | 'alert_url'
  | 'connection_type'
  | 'external_device_friendly_name'
  | 'ioc_hit'
  | 'ioc_id'
  | 'policy_applied'
  | 'reason'
  | 'reason_code'
  | 'remote_is_private'
  | 'rule_id'
  | 'run_state'
  | 'sensor_action'
  | 'serial_number'
  | 'threat_id'
  | 'threat_name'
  | 'tms_rule_id';

export type AlertMembers = Partial<Record<TextMember, string>>;

export interface Alert extends AlertMembers {
  id: string;
  type: string;
  severity: number | undefined;
  workflow: Workflow;
  determination: Determination;
  hasNotes: boolean;
  tags: string[];
  ttps: string[];
  report_tags: string[];
  process_publisher: string[];
  process_issuer: string[];
  watchlists: string[];
  wire: WireAlert;
}

export function textOf(value: unknown): string | undefined {
  const isScalar = typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
  return isScalar && value !== '' ? String(value) : undefined;
}

/** Lists arrive as lists, as one string, or as `""`. A watchlist counts as its name. */
export function listOf(value: unknown): string[] {
  if (value === undefined) return [];
  const items: unknown[] = Array.isArray(value) ? value : [value];
  return items
    .map((item) => textOf(typeof item === 'object' && item !== null && 'name' in item ? item.name : item))
    .filter((text) => text !== undefined);
}

export function textMembersOf(record: object | null | undefined): Record<string, string> {
  const members: Record<string, string> = {};
  for (const [name, value] of Object.entries(record ?? {})) {
    const text = textOf(value);
    if (text !== undefined) members[name] = text;
  }
  return members;
}

export function readAlert(wire: WireAlert): Alert {
  if (!textOf(wire.id)) throw new TypeError('An alert has no id.');
  return {
    ...textMembersOf(wire),
    id: String(wire.id),
    type: textOf(wire.type) ?? 'UNKNOWN',
    severity: Number(wire.severity) || undefined,
    workflow: { status: 'UNKNOWN', ...textMembersOf(wire.workflow) },
    determination: { value: 'NONE', ...textMembersOf(wire.determination) },
    hasNotes: wire.alert_notes_present === true || wire.threat_notes_present === true,
    tags: listOf(wire.tags),
    ttps: listOf(wire.ttps),
    report_tags: listOf(wire.report_tags),
    process_publisher: listOf(wire.process_publisher),
    process_issuer: listOf(wire.process_issuer),
    watchlists: listOf(wire.watchlists),
    wire,
  };
}

export interface WireAlertGroup {
  count: number;
  device_count: number;
  workload_count: number;
  highest_severity: number;
  first_alert_timestamp: string;
  last_alert_timestamp: string;
  workflow_states: Record<string, number>;
  determination_values: Record<string, number>;
  policy_applied: string;
  threat_notes_present: boolean;
  tags: string[] | null;
  most_recent_alert: WireAlert;
}

/** The alerts of one threat. */
export interface AlertGroup {
  count: number;
  deviceCount: number;
  highestSeverity: number;
  firstSeen: string;
  lastSeen: string;
  statuses: Record<string, number>;
  latest: Alert;
}

export function readAlertGroup(wire: WireAlertGroup): AlertGroup {
  return {
    count: wire.count,
    deviceCount: wire.device_count,
    highestSeverity: wire.highest_severity,
    firstSeen: wire.first_alert_timestamp,
    lastSeen: wire.last_alert_timestamp,
    statuses: wire.workflow_states,
    latest: readAlert(wire.most_recent_alert),
  };
}

/** Something that ran and was then ended is neither "ran" nor "blocked". */
export function outcomeOf({ run_state, sensor_action }: Alert): string | undefined {
  return run_state === 'RAN' && sensor_action === 'TERMINATE' ? 'STOPPED' : run_state;
}
