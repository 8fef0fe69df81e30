import type { HistoryEntry } from '../../shared/api/alert-notes';
import { isoTime } from '../../shared/time/relative';
import { addArrivals } from '../store/alert-arrivals';
import type { TriageColumns } from '../store/alert-table';
import { appendRows, type Cell } from '../store/append';
import type { Transaction } from '../store/database';
import { isOneOf, raw, sql, textList } from '../store/sql';
import type { AlertRow } from './alert-record';

export interface Stored {
  added: number;
  updated: number;
  /** Records that were already held, or that a newer version of the same alert outranks. */
  unchanged: number;
}

type Held = TriageColumns & { id: string; version: string };

interface AutoCloseRule {
  threat_id: string;
  closure_reason: string;
  created_by: string;
  time: number;
}

/** Keeps the newest version of each alert. */
export async function storeAlerts(
  transaction: Transaction,
  org: string,
  rows: AlertRow[],
  { isBackfill = false } = {},
): Promise<Stored> {
  const newest = new Map<string, AlertRow>();
  for (const row of rows) {
    if (row.version > (newest.get(row.id)?.version ?? '')) newest.set(row.id, row);
  }
  const ofIds = (ids: string[]): ReturnType<typeof sql> =>
    sql`FROM alerts WHERE org_key = ${org} AND ${isOneOf(raw('id'), ids)}`;
  const heldRows = await transaction.all<Held>(
    sql`SELECT id, version, user_update_timestamp, COLUMNS('^(workflow|determination)_') ${ofIds([...newest.keys()])}`,
  );
  const held = new Map(heldRows.map((row) => [row.id, row]));
  const ruleRows = await transaction.all<AutoCloseRule>(sql`FROM auto_close_rules WHERE org_key = ${org}`);
  const rules = new Map(ruleRows.map((rule) => [rule.threat_id, rule]));

  const winners = [...newest.values()]
    .filter((row) => row.version > (held.get(row.id)?.version ?? ''))
    .map((row) => {
      const before = held.get(row.id);
      return before ? keepingLocalChanges(row, before) : autoClosed(row, rules.get(row.threat_id));
    });
  const replaced = winners.filter((row) => held.has(row.id)).map((row) => row.id);
  if (replaced.length > 0) await transaction.run(sql`DELETE ${ofIds(replaced)}`);
  await appendRows(transaction, 'alerts', winners);
  await addArrivals(
    transaction,
    org,
    winners.filter((row) => !held.has(row.id)),
    isBackfill,
  );
  await appendRows(
    transaction,
    'alert_history',
    winners.flatMap((row) => historyOf(org, row, held.get(row.id))),
  );

  const tagged = winners.flatMap((row) => row.tags.map((tag) => ({ threat: row.threat_id, tag })));
  await transaction.run(sql`INSERT OR IGNORE INTO threat_tags SELECT DISTINCT ${org},
    unnest(${textList(tagged.map(({ threat }) => threat))}), unnest(${textList(tagged.map(({ tag }) => tag))})`);
  return {
    added: winners.length - replaced.length,
    updated: replaced.length,
    unchanged: rows.length - winners.length,
  };
}

/** What someone decided in Merlon stands, unless the record holds a later decision. */
function keepingLocalChanges(row: AlertRow, before: Held): AlertRow {
  const merged = { ...row };
  for (const part of ['workflow', 'determination'] as const) {
    const isLater = row[`${part}_change_timestamp`] > before[`${part}_change_timestamp`];
    if (!before[`${part}_changed_here`] || isLater) continue;
    Object.assign(
      merged,
      Object.fromEntries(Object.entries(before).filter(([name]) => name.startsWith(part))),
    );
    merged.user_update_timestamp = before.user_update_timestamp;
  }
  return merged;
}

function autoClosed(row: AlertRow, rule: AutoCloseRule | undefined): AlertRow {
  if (!rule || row.workflow_status !== 'OPEN') return row;
  return {
    ...row,
    workflow_status: 'CLOSED',
    workflow_closure_reason: rule.closure_reason,
    workflow_changed_by: rule.created_by,
    workflow_changed_by_type: 'AUTOMATION',
    workflow_change_timestamp: Math.max(Date.now(), row.backend_timestamp),
    workflow_changed_here: true,
  };
}

/** The history rows for whatever this version changes. */
function historyOf(org: string, row: AlertRow, before: Held | undefined): Record<string, Cell>[] {
  const changeOf = (part: 'workflow' | 'determination'): Record<string, string> => ({
    changed_by: row[`${part}_changed_by`],
    changed_by_type: row[`${part}_changed_by_type`],
    change_timestamp: isoTime(row[`${part}_change_timestamp`]),
  });
  const entries: [number, HistoryEntry][] = [];
  if (row.workflow_status !== (before?.workflow_status ?? 'OPEN')) {
    const workflow = {
      ...changeOf('workflow'),
      status: row.workflow_status,
      closure_reason: row.workflow_closure_reason,
    };
    entries.push([row.workflow_change_timestamp, { type: 'USER_WORKFLOW_UPDATE', workflow }]);
  }
  if (row.determination_value !== (before?.determination_value ?? 'NONE')) {
    const determination = { ...changeOf('determination'), value: row.determination_value };
    entries.push([row.determination_change_timestamp, { type: 'USER_DETERMINATION_UPDATE', determination }]);
  }
  return entries.map(([time, entry]) => ({
    org_key: org,
    subject: 'alert',
    subject_id: row.id,
    time,
    entry: JSON.stringify(entry),
  }));
}
