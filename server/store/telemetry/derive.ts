/**
 * Folds new events into the tables of devices, processes and file sightings. Every rule gives the same result
 * however its inputs are ordered or batched, which is why the order of files does not matter.
 */
import { COUNTED_EVENTS } from '../../../shared/api/activity';
import type { Transaction } from '../database';
import { raw, sql, type Sql } from '../sql';
import { DEVICE, SUBJECT } from './event-row';

interface Derived {
  table: string;
  keys: string[];
  /** Rows that are read together are stored together. */
  order: string;
  /** Rows of the table's own form, several for each key, from the tables of `packEvents`. */
  sightings: string;
  /** Aggregates that make one row of several. A record that comes twice changes nothing by them. */
  rules: string[];
  /** Those that a repeat would change, which are fed only from records known to be new. */
  sums?: string[];
}

const by = (aggregate: string, names: string[]): string[] =>
  names.map((name) => `${aggregate}(${name}) AS ${name}`);

/** For what changes over time. `<name>_at` holds when the kept value was seen. */
function latest(names: string[]): string[] {
  return names.flatMap((name) => [
    `arg_max(${name}, (${name}_at, ${name})) FILTER (${name} IS NOT NULL) AS ${name}`,
    `max(${name}_at) FILTER (${name} IS NOT NULL) AS ${name}_at`,
  ]);
}

function seenAt(names: string[], time: string): string {
  return names.map((name) => `${time} AS ${name}_at`).join(', ');
}

function united(names: string[]): string[] {
  return names.map(
    (name) => `list_sort(list_distinct(flatten(list(${name}) FILTER (${name} IS NOT NULL)))) AS ${name}`,
  );
}

const DEVICE_COLUMNS = Object.keys(DEVICE).map((name) => `device_${name}`);

const DEVICES: Derived = {
  table: 'devices',
  keys: ['device_id'],
  order: 'device_id',
  sightings: `SELECT vendor_org, device_id, first_seen, last_seen, ${seenAt(DEVICE_COLUMNS, 'last_seen')},
      ${Object.keys(DEVICE)
        .map((name) => `${name} AS device_${name}`)
        .join(', ')}
    FROM (
      SELECT vendor_org, device_id, device, min(device_timestamp) AS first_seen, max(device_timestamp) AS last_seen
      FROM batch_events GROUP BY ALL
    ) JOIN batch_devices ON ref = device`,
  rules: [...latest(DEVICE_COLUMNS), ...by('min', ['first_seen']), ...by('max', ['last_seen'])],
};

const PARENT_MEMBERS = ['guid', 'name', 'pid', 'cmdline', 'sha256', 'md5', 'reputation'];
const REPUTATIONS = ['process_reputation', 'process_effective_reputation'];
const PROCESS_COLUMNS = Object.keys(SUBJECT).map((name) => `process_${name}`);

/** The process under `subject` in the events that `condition` picks, with the one under `parent` as its parent. */
function processSightings(
  subject: string,
  parent: string | undefined,
  condition: string,
  more: string[],
): string {
  const columns = [
    'seen.* EXCLUDE (subject, above, device, latest)',
    'd.name AS device_name',
    ...Object.keys(SUBJECT).map((name) => `s.${name} AS process_${name}`),
    ...PARENT_MEMBERS.map((name) => `p.${name} AS parent_${name}`),
    seenAt(REPUTATIONS, 'latest'),
  ];
  const tallies = ['max(device_timestamp) AS latest', ...more];
  return `SELECT ${columns.join(', ')} FROM (
      SELECT ${subject} AS subject, ${parent ?? 'NULL::INTEGER'} AS above, device, device_id, vendor_org, ${tallies.join(', ')}
      FROM batch_events WHERE ${condition} GROUP BY 1, 2, 3, 4, 5
    ) seen JOIN batch_subjects s ON s.ref = subject JOIN batch_devices d ON d.ref = device
    LEFT JOIN batch_subjects p ON p.ref = above WHERE s.guid IS NOT NULL`;
}

/** A process that is only named by others has no times, and so shows in trees but not in searches. */
const ACTIVE = [
  'min(device_timestamp) AS first_timestamp',
  'max(device_timestamp) AS device_timestamp',
  'max(backend_timestamp) AS backend_timestamp',
];

const PROCESSES: Derived = {
  table: 'processes',
  keys: ['process_guid'],
  order: 'max(device_timestamp)',
  sightings: [
    processSightings('process', 'parent', 'true', [
      ...ACTIVE,
      'list(DISTINCT alert_id) FILTER (alert_id IS NOT NULL) AS alert_id',
      ...united(['ttp', 'watchlist_hit']),
    ]),
    processSightings('target', 'process', `event_type = 'childproc'`, [
      ...ACTIVE,
      'min(device_timestamp) AS created_at',
    ]),
    processSightings('target', 'process', `event_type = 'alert'`, []),
    processSightings('target', undefined, `event_type IN ('crossproc', 'apicall')`, []),
    processSightings('parent', undefined, 'true', []),
  ].join(' UNION ALL BY NAME '),
  rules: [
    ...by('max', ['device_id', 'device_name', 'device_timestamp', 'backend_timestamp']),
    ...by(
      'max',
      PROCESS_COLUMNS.filter((name) => name !== 'process_guid' && !REPUTATIONS.includes(name)),
    ),
    ...by(
      'max',
      PARENT_MEMBERS.map((name) => `parent_${name}`),
    ),
    ...by('min', ['first_timestamp', 'created_at']),
    ...latest(REPUTATIONS),
    ...united(['alert_id', 'ttp', 'watchlist_hit']),
  ],
  sums: COUNTED_EVENTS.map((type) => `coalesce(sum(${type}_count), 0) AS ${type}_count`),
};

const FILE_MEMBERS = `md5 sha1 publisher publisher_state issuer company_name product_name product_version
  file_description original_filename internal_name`.split(/\s+/);

export const IS_DENIED = `coalesce(sensor_action, '') SIMILAR TO '(DENY|BLOCK|TERMINATE).*'`;

function fileSightings(subject: string, how: Record<string, string>): string {
  const flags = Object.entries(how).map(([name, condition]) => `bool_or(${condition}) AS ${name}`);
  return `SELECT seen.* EXCLUDE (file), sha256, coalesce(name, '') AS file_path, ${FILE_MEMBERS.join(', ')},
      coalesce(effective_reputation, reputation) AS reputation, last_seen AS reputation_at
    FROM (
      SELECT file, device_id, vendor_org, min(device_timestamp) AS first_seen,
        max(device_timestamp) AS last_seen, ${flags.join(', ')}
      FROM batch_events JOIN batch_runs ON ref = ${subject} GROUP BY 1, 2, 3
    ) seen JOIN batch_files ON ref = file WHERE sha256 IS NOT NULL`;
}

const FILES: Derived = {
  table: 'file_sightings',
  keys: ['sha256', 'device_id', 'file_path'],
  order: 'sha256',
  sightings: [
    // An alert names the file that was stopped as its process, though that never ran.
    fileSightings('process', { ran: `event_type <> 'alert' OR event_action = 'RAN'` }),
    fileSightings('parent', { ran: 'true' }),
    fileSightings('target', {
      ran: `event_type IN ('crossproc', 'apicall') OR (event_type = 'childproc' AND NOT ${IS_DENIED})`,
      blocked: `event_type NOT IN ('crossproc', 'apicall') AND ${IS_DENIED}`,
      loaded: `event_type IN ('modload', 'scriptload') AND NOT ${IS_DENIED}`,
      written: `event_type = 'filemod' AND NOT ${IS_DENIED} AND coalesce(event_action, '') NOT LIKE '%DELETE%'`,
    }),
  ].join(' UNION ALL BY NAME '),
  rules: [
    ...by('max', [...FILE_MEMBERS, 'last_seen']),
    ...by('min', ['first_seen']),
    ...latest(['reputation']),
    ...['ran', 'blocked', 'loaded', 'written'].map((name) => `coalesce(bool_or(${name}), false) AS ${name}`),
  ],
};

export const DERIVED = [DEVICES, PROCESSES, FILES];

export const EVENT_COUNTS = COUNTED_EVENTS.map(
  (type) => `count(*) FILTER (event_type = '${type}') AS ${type}_count`,
).join(', ');

/** A batch's own rows for a table. */
export function summaryOf({ keys, sightings, rules }: Derived): string {
  const group = ['vendor_org', ...keys].join(', ');
  return `SELECT ${group}, ${rules.join(', ')} FROM (${sightings}) GROUP BY ${group}`;
}

/** Merges `rows` into the table. `keyed` has at least their keys, and is cheaper to read. */
export async function fold(
  transaction: Transaction,
  org: string,
  derived: Derived,
  keyed: Sql,
  rows: Sql,
): Promise<void> {
  const table = raw(derived.table);
  const keys = raw(derived.keys.join(', '));
  const rules = raw([...derived.rules, ...(derived.sums ?? [])].join(', '));
  // The rows are found by their keys alone, so that the wide columns are read only for those that change.
  await transaction.run(sql`CREATE TEMP TABLE touched AS
    SELECT rowid AS place FROM ${table} SEMI JOIN (${keyed}) USING (${keys}) WHERE org_key = ${org}`);
  const held = sql`FROM ${table} WHERE rowid IN (SELECT place FROM touched)`;
  await transaction.run(sql`INSERT INTO ${table} BY NAME
    SELECT ${org} AS org_key, ${keys}, ${rules} FROM (${rows} UNION ALL BY NAME ${held}) GROUP BY ${keys}
    ORDER BY ${raw(derived.order)}`);
  await transaction.run(sql`DELETE ${held}`);
  await transaction.run(raw('DROP TABLE touched'));
}
