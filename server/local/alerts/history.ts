import type { Change, WireAlert } from '../../../shared/api/alert';
import { getAlertHistory, getThreatHistory, type HistoryEntry } from '../../../shared/api/alert-notes';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import { sql } from '../../store/sql';
import { findAlert, storedId, type Subject } from './find';
import { listNotes } from './notes';

function timeOf({ workflow, determination, auto_close, note }: HistoryEntry): string {
  const change: Change | undefined = workflow ?? determination ?? auto_close;
  return change?.change_timestamp ?? note?.create_timestamp ?? '';
}

async function historyOf(exchange: Exchange, subject: Subject, id: string): Promise<HistoryEntry[]> {
  const changes = await exchange.core.database.all<{ entry: string }>(
    sql`SELECT entry FROM alert_history
      WHERE org_key = ${exchange.tenant.key} AND subject = ${subject} AND subject_id = ${id} ORDER BY time, rowid`,
  );
  const type = `${subject.toUpperCase()}_NOTE_ADDED`;
  const notes = (await listNotes(exchange, subject, id)).map((note) => ({ type, note }));
  const entries = [...changes.map(({ entry }) => JSON.parse(entry) as HistoryEntry), ...notes];
  return entries.sort((a, b) => timeOf(a).localeCompare(timeOf(b)));
}

function creationOf(alert: WireAlert): HistoryEntry {
  const change = { changed_by: 'ALERT_CREATION', changed_by_type: 'SYSTEM' };
  const change_timestamp = String(alert.backend_timestamp);
  return {
    type: 'USER_WORKFLOW_UPDATE',
    workflow: { ...change, change_timestamp, status: 'OPEN', closure_reason: 'NO_REASON' },
  };
}

export const alertHistoryHandlers: Handler[] = [
  answer(getAlertHistory, async (exchange) => {
    const alert = await findAlert(exchange, exchange.params.alertId);
    return { history: [creationOf(alert), ...(await historyOf(exchange, 'alert', alert.id))] };
  }),

  answer(getThreatHistory, async (exchange) => ({
    history: await historyOf(
      exchange,
      'threat',
      await storedId(exchange, 'threat', exchange.params.threatId),
    ),
  })),
];
