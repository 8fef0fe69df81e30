/** The five things that can be searched, each as a collection over the telemetry tables. */
import type { SearchType } from '../../../shared/api/investigate';
import type { WireTimeRange } from '../../../shared/api/search';
import type { FieldCatalogue } from '../../../shared/query/fields';
import * as fields from '../../../shared/query/telemetry-fields';
import { Collection, type CollectionConfig, type Join } from '../collection';
import { within } from '../compile-filter';
import type { Link, Place } from '../compile-query';
import type { Reader } from '../database';
import { raw, sql } from '../sql';
import { DEVICE_PLACES, EVENT_PLACES, EVENT_TEXTS, PROCESS_TEXTS, processPlace } from './places';

export type Searched = SearchType | 'process_events';
export type StoredRow = Record<string, string | number | boolean | string[] | null>;

export interface Scope {
  reader: Reader;
  org: string;
  /** What relative times count from. */
  now: number;
}

const EVENT_SEARCHES: Record<Exclude<Searched, 'processes'>, [fields: FieldCatalogue, condition: string]> = {
  observations: [fields.OBSERVATION_FIELDS, 'observation_type IS NOT NULL'],
  auth_events: [fields.AUTH_FIELDS, `event_type = 'auth'`],
  unified: [fields.UNIFIED_FIELDS, 'true'],
  // Its process is named by a criterion.
  process_events: [
    new Map([...fields.PROCESS_EVENT_FIELDS, ['process_guid', 'exact']]),
    `event_type <> 'auth'`,
  ],
};

function deviceJoin(org: string): Join {
  return {
    alias: 'd',
    clause: sql`LEFT JOIN (SELECT * EXCLUDE (org_key, device_name) FROM devices WHERE org_key = ${org}) d USING (device_id)`,
  };
}

function processConfig({ org, now }: Scope, range: WireTimeRange | null | undefined): CollectionConfig {
  const inRange = within(raw('device_timestamp'), range ?? {}, now);
  // `IS TRUE` makes the database hash the matching events. Left to itself, it hashes every process.
  const toEvents: Link = (condition) =>
    sql`(process_guid IN (SELECT DISTINCT process_guid FROM events
      WHERE org_key = ${org} AND ${inRange} AND ${condition})) IS TRUE`;
  const toParent: Link = (condition) =>
    sql`parent_guid IN (SELECT process_guid FROM processes WHERE org_key = ${org} AND ${condition})`;
  const ofParent = (field: string): Place['elsewhere'] => ({
    place: processPlace(field, ''),
    link: toParent,
  });

  function placeOf(field: string): Place {
    // Sysmon gives a parent's hash only in the parent's own record.
    if (field === 'parent_hash') return { ...processPlace(field, ''), elsewhere: ofParent('process_hash') };
    if (field === 'parent_placeholder')
      return { expressions: [], elsewhere: ofParent('process_placeholder') };
    const isOwn = /^(process|parent|device|backend)_|_count$|^(alert_id|ttp|watchlist_hit)$/.test(field);
    const place = isOwn ? undefined : EVENT_PLACES.get(field);
    if (place) return { expressions: [], elsewhere: { place, link: toEvents } };
    return DEVICE_PLACES.get(field) ?? processPlace(field, '');
  }

  return {
    source: 'processes',
    condition: 'device_timestamp IS NOT NULL',
    joins: [deviceJoin(org)],
    columns: '*',
    key: 'process_guid',
    firstRow: 0,
    hasLargeRows: true,
    fields: fields.PROCESS_FIELDS,
    placeOf,
    freeText: {
      expressions: PROCESS_TEXTS,
      elsewhere: { place: { expressions: EVENT_TEXTS }, link: toEvents },
    },
    timeField: 'device_timestamp',
    startField: 'first_timestamp',
  };
}

function eventConfig({ org }: Scope, type: keyof typeof EVENT_SEARCHES): CollectionConfig {
  const [catalogue, condition] = EVENT_SEARCHES[type];
  const toProcess: Link = (condition) =>
    sql`process_guid IN (SELECT process_guid FROM processes WHERE org_key = ${org} AND ${condition})`;
  const processJoin = sql`LEFT JOIN (
    SELECT * EXCLUDE (org_key, device_id, device_name, device_timestamp, backend_timestamp, process_name, process_pid,
      alert_id, ttp, watchlist_hit) FROM processes WHERE org_key = ${org}) p USING (process_guid)`;
  return {
    source: 'events',
    condition,
    joins: [deviceJoin(org), { alias: 'p', clause: processJoin }],
    columns: '*',
    key: 'event_guid',
    firstRow: 0,
    hasLargeRows: true,
    fields: catalogue,
    placeOf: (field) => EVENT_PLACES.get(field) ?? DEVICE_PLACES.get(field) ?? processPlace(field, 'p.'),
    freeText:
      type === 'process_events'
        ? { expressions: EVENT_TEXTS }
        : {
            expressions: [...EVENT_TEXTS, 'device_name', 'process_name'],
            elsewhere: { place: { expressions: PROCESS_TEXTS }, link: toProcess },
          },
    timeField: 'device_timestamp',
  };
}

/** A process matches on an event only if the event is within `range`. */
export function collectionOf(
  scope: Scope,
  type: Searched,
  range?: WireTimeRange | null,
): Collection<StoredRow> {
  const config = type === 'processes' ? processConfig(scope, range) : eventConfig(scope, type);
  return new Collection(scope.reader, config, scope.org, scope.now);
}
