import type { WireAlert } from '../../../shared/api/alert';
import {
  getAlertHistory,
  getThreatHistory,
  oldestFirst,
  type HistoryEntry,
  type Subject,
} from '../../../shared/api/alert-notes';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import { sql } from '../../store/sql';
import { findAlert, storedId } from './find';
import { listNotes } from './notes';

async function historyOf(exchange: Exchange, subject: Subject, id: string): Promise<HistoryEntry[]> {
  const changes = await exchange.core.database.all<{ entry: string }>(
    sql`SELECT entry FROM alert_history
      WHERE org_key = ${exchange.tenant.key} AND subject = ${subject} AND subject_id = ${id} ORDER BY time, rowid`,
  );
  const type = `${subject.toUpperCase()}_NOTE_ADDED`;
  const notes = (await listNotes(exchange, subject, id)).map((note) => ({ type, note }));
  return oldestFirst([...changes.map(({ entry }) => JSON.parse(entry) as HistoryEntry), ...notes]);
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
