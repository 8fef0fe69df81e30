/** How alerts are laid out in the store: which members have columns, and where each query field is found. */
import type { WireAlert } from '../../shared/api/alert';
import { ALERT_FIELDS } from '../../shared/query/alert-fields';
import { isoTime } from '../../shared/time/relative';
import { Collection, type CollectionConfig, type Join } from './collection';
import type { Place } from './compile-query';
import type { Reader } from './database';
import { effectiveReputation, withRatings } from './reputation/ratings';
import { raw } from './sql';

/** Members that are filtered, counted or sorted often. The rest are read from the stored document. */
export const TEXT_COLUMNS = [
  'type',
  'threat_id',
  'reason',
  'run_state',
  'sensor_action',
  'policy_applied',
  'attack_tactic',
  'attack_technique',
  'report_name',
  'device_name',
  'device_os',
  'device_username',
  'device_policy',
  'process_name',
  'process_cmdline',
  'process_sha256',
  'process_username',
  'process_effective_reputation',
  'parent_name',
  'k8s_cluster',
  'k8s_namespace',
  'k8s_workload_name',
  'vendor_name',
];
export const INTEGER_COLUMNS = ['severity', 'device_id', 'device_policy_id'];
export const TIME_COLUMNS = [...ALERT_FIELDS].filter(([, kind]) => kind === 'time').map(([name]) => name);

const COLUMNS = new Set([...TEXT_COLUMNS, ...INTEGER_COLUMNS, ...TIME_COLUMNS, 'id', 'org_key']);

function member(name: string): string {
  return `json_extract_string(doc, '$.${name}')`;
}

/** Older records hold one string where newer ones hold a list. */
function listMember(name: string): Place {
  const list = `CASE json_type(doc, '$.${name}') WHEN 'ARRAY' THEN ${member(`${name}[*]`)} ELSE [${member(name)}] END`;
  return { expressions: [list], isList: true };
}

function hashesOf(role: string): Place {
  return { expressions: [member(`${role}_sha256`), member(`${role}_md5`)] };
}

function hasNotes(subject: string): string {
  return `(noted_${subject}.is_noted IS NOT NULL)`;
}

const SYNONYMS = new Map([
  ['alert_id', 'id'],
  ['alert_severity', 'severity'],
  ['application_hash', 'process_sha256'],
  ['application_name', 'process_name'],
  ['event_id', 'primary_event_id'],
  ['ttp', 'ttps'],
  ['watchlist_name', 'watchlists_name'],
]);

const SPECIAL_PLACES = new Map<string, Place>([
  ['tags', { expressions: ['tagged.tags'], isList: true }],
  ...['alert', 'threat'].map((subject): [string, Place] => [
    `${subject}_notes_present`,
    { expressions: [hasNotes(subject)] },
  ]),
  ['watchlists_name', { expressions: ['watchlists_name'], isList: true }],
  ['watchlists_id', { expressions: [member('watchlists[*].id')], isList: true }],
  ...['ttps', 'report_tags', 'process_publisher', 'process_issuer'].map(
    (name) => [name, listMember(name)] as const,
  ),
  ...['process', 'parent', 'childproc'].map((role) => [`${role}_hash`, hashesOf(role)] as const),
  ...['process', 'parent', 'childproc', 'blocked'].map((role): [string, Place] => {
    const [sha256 = '', recorded = ''] = ['sha256', 'effective_reputation']
      .map((name) => `${role}_${name}`)
      .map((name) => (COLUMNS.has(name) ? name : member(name)));
    return [
      `${role}_effective_reputation`,
      { expressions: [effectiveReputation(`lower(${sha256})`, recorded)] },
    ];
  }),
]);

export function fieldOf(name: string): string {
  return SYNONYMS.get(name) ?? name;
}

function placeOf(name: string): Place {
  const field = fieldOf(name);
  const special = SPECIAL_PLACES.get(field);
  if (special) return special;
  if (COLUMNS.has(field) || /^(workflow|determination)_/.test(field)) return { expressions: [field] };
  const kind = ALERT_FIELDS.get(field);
  const type = kind === 'integer' ? 'BIGINT' : kind === 'boolean' ? 'BOOLEAN' : 'VARCHAR';
  return { expressions: [`TRY_CAST(${member(field)} AS ${type})`] };
}

/** Joining costs more to plan than a search of the alerts alone takes, so each is made only where it is named. */
const JOINS = [
  ['tagged', 'threat_id', 'threat_id, list_sort(list(tag)) AS tags FROM threat_tags'],
  ['noted_alert', 'id', `subject_id AS id, true AS is_noted FROM alert_notes WHERE subject = 'alert'`],
  [
    'noted_threat',
    'threat_id',
    `subject_id AS threat_id, true AS is_noted FROM alert_notes WHERE subject = 'threat'`,
  ],
] as const;

export const ALERT_TABLE: CollectionConfig & { joins: Join[] } = {
  source: 'alerts',
  joins: JOINS.map(([alias, key, rows]) => ({
    alias,
    clause: raw(`LEFT JOIN (SELECT org_key, ${rows} GROUP BY ALL) ${alias} USING (org_key, ${key})`),
  })),
  columns: `id, doc, threat_id, tagged.tags, ${hasNotes('alert')} AS alert_notes_present,
    ${hasNotes('threat')} AS threat_notes_present, user_update_timestamp, COLUMNS('^(workflow|determination)_')`,
  key: 'id',
  firstRow: 1,
  hasLargeRows: true,
  fields: ALERT_FIELDS,
  placeOf,
  freeText: { expressions: [`concat_ws(' ', search_text, array_to_string(tagged.tags, ' '))`] },
  timeField: 'backend_timestamp',
  minimums: new Map([['minimum_severity', 'severity']]),
};

/** What people can change. `changed_here` marks a change made in Merlon, which an import must not undo. */
export interface TriageColumns {
  user_update_timestamp: number | null;
  workflow_status: string;
  workflow_closure_reason: string;
  workflow_changed_by: string;
  workflow_changed_by_type: string;
  workflow_change_timestamp: number;
  workflow_changed_here: boolean;
  determination_value: string;
  determination_changed_by: string;
  determination_changed_by_type: string;
  determination_change_timestamp: number;
  determination_changed_here: boolean;
}

export interface StoredAlert extends TriageColumns {
  id: string;
  doc: string;
  threat_id: string;
  tags: string[] | null;
  alert_notes_present: boolean;
  threat_notes_present: boolean;
}

export function alertsOf(reader: Reader, org: string | string[]): Collection<StoredAlert> {
  return new Collection(reader, ALERT_TABLE, org);
}

export function wireAlerts(reader: Reader, org: string, rows: StoredAlert[]): Promise<WireAlert[]> {
  return withRatings(reader, org, rows.map(wireAlert));
}

function wireAlert(row: StoredAlert): WireAlert {
  return {
    ...(JSON.parse(row.doc) as WireAlert),
    threat_id: row.threat_id,
    tags: row.tags,
    alert_notes_present: row.alert_notes_present,
    threat_notes_present: row.threat_notes_present,
    user_update_timestamp: row.user_update_timestamp === null ? null : isoTime(row.user_update_timestamp),
    workflow: {
      status: row.workflow_status,
      closure_reason: row.workflow_closure_reason,
      changed_by: row.workflow_changed_by,
      changed_by_type: row.workflow_changed_by_type,
      change_timestamp: isoTime(row.workflow_change_timestamp),
    },
    determination: {
      value: row.determination_value,
      changed_by: row.determination_changed_by,
      changed_by_type: row.determination_changed_by_type,
      change_timestamp: isoTime(row.determination_change_timestamp),
    },
  };
}
