/** Checks one alert record and lays it out as a row of the alert table. */
import { createHash } from 'node:crypto';
import { listOf, textMembersOf, textOf, WORKFLOW_STATUSES, type WireAlert } from '../../shared/api/alert';
import { isoTime } from '../../shared/time/relative';
import { INTEGER_COLUMNS, TEXT_COLUMNS, TIME_COLUMNS, type TriageColumns } from '../store/alert-table';
import type { Cell } from '../store/append';
import { BadRecordError, idOf, integerOf, timeOf } from './members';

export interface AlertRow extends TriageColumns {
  id: string;
  threat_id: string;
  /** Compares as text. Of two records of one alert, the greater is the newer. */
  version: string;
  backend_timestamp: number;
  tags: string[];
  [column: string]: Cell;
}

/** Left out of free-text search, where they would make every alert match its tenant's key or a stock phrase. */
const UNSEARCHED = /^(alert_url|org_key|version|report_description|ioc_hit|tags)$|_timestamp$|_guid$/;

function triageOf(record: WireAlert, created: number): Omit<TriageColumns, 'user_update_timestamp'> {
  const [workflow, determination] = [textMembersOf(record.workflow), textMembersOf(record.determination)];
  if (typeof (record.workflow ?? {}) !== 'object') throw new BadRecordError('workflow is not an object.');
  const status = workflow.status?.trim().toUpperCase() ?? 'OPEN';
  if (!WORKFLOW_STATUSES.some((known) => known === status)) {
    throw new BadRecordError(
      `workflow.status is ${status.slice(0, 60)}, not one of ${WORKFLOW_STATUSES.join(', ')}.`,
    );
  }
  return {
    workflow_status: status,
    workflow_closure_reason: workflow.closure_reason ?? 'NO_REASON',
    workflow_changed_by: workflow.changed_by ?? '',
    workflow_changed_by_type: workflow.changed_by_type ?? 'SYSTEM',
    workflow_change_timestamp: timeOf(workflow.change_timestamp, 'workflow.change_timestamp') ?? created,
    workflow_changed_here: false,
    determination_value: determination.value?.trim().toUpperCase() ?? 'NONE',
    determination_changed_by: determination.changed_by ?? '',
    determination_changed_by_type: determination.changed_by_type ?? '',
    determination_change_timestamp:
      timeOf(determination.change_timestamp, 'determination.change_timestamp') ?? created,
    determination_changed_here: false,
  };
}

function searchTextOf(alert: WireAlert): string {
  const texts: string[] = [];
  for (const name in alert) {
    const value = alert[name];
    if (typeof value === 'boolean' || UNSEARCHED.test(name)) continue;
    texts.push(typeof value === 'string' ? value : listOf(value).join('\n'));
  }
  return texts.join('\n');
}

export function alertRow(org: string, record: Record<string, unknown>): AlertRow {
  const id = idOf(record.id, 'id');
  const type = textOf(record.type)?.trim().toUpperCase();
  const created = timeOf(record.backend_timestamp, 'backend_timestamp');
  if (!id || !type || created === undefined) {
    const absent = [!id && 'id', !type && 'type', created === undefined && 'backend_timestamp'].filter(
      Boolean,
    );
    throw new BadRecordError(`This is not a version 7 alert: it has no ${absent.join(' or ')}.`);
  }
  // An alert with no threat is a threat of its own, so that grouping loses nothing.
  const threat_id = idOf(record.threat_id, 'threat_id') ?? id;
  const alert: WireAlert = { ...record, id, type, org_key: org };
  const columns: Record<string, Cell> = {};
  for (const name of TEXT_COLUMNS) columns[name] = textOf(alert[name]);
  for (const name of INTEGER_COLUMNS) alert[name] = columns[name] = integerOf(record[name], name);
  for (const name of TIME_COLUMNS) {
    const time = (columns[name] = timeOf(record[name], name));
    if (time !== undefined) alert[name] = isoTime(time);
  }
  if (typeof alert.severity === 'number' && (alert.severity < 1 || alert.severity > 10)) {
    throw new BadRecordError(`severity is ${alert.severity}, but must be from 1 to 10.`);
  }

  const doc = JSON.stringify(alert);
  const triage = triageOf(alert, created);
  const user_update_timestamp = timeOf(record.user_update_timestamp, 'user_update_timestamp') ?? null;
  const updated = Math.max(created, Number(columns.backend_update_timestamp ?? 0));
  const triaged = Math.max(
    user_update_timestamp ?? 0,
    triage.workflow_change_timestamp,
    triage.determination_change_timestamp,
  );
  // Assigned rather than spread, which on objects this wide takes a quarter of an import's time.
  return Object.assign(columns, triage, {
    org_key: org,
    id,
    threat_id,
    doc,
    // The digest settles ties, so that the order of files never matters.
    version: [
      isoTime(updated),
      isoTime(triaged),
      record.is_updated === true,
      createHash('sha1').update(doc).digest('hex'),
    ].join(' '),
    backend_timestamp: created,
    user_update_timestamp,
    watchlists_name: listOf(record.watchlists),
    search_text: searchTextOf(alert),
    tags: listOf(record.tags),
  });
}
