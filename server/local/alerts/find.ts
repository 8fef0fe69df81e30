import type { WireAlert } from '../../../shared/api/alert';
import type { Subject } from '../../../shared/api/alert-notes';
import { notFound } from '../../errors';
import type { Exchange } from '../../gateway/exchange';
import { alertsOf, wireAlerts } from '../../store/alert-table';
import { sql } from '../../store/sql';

export async function findAlert({ core, tenant }: Exchange, alertId: string): Promise<WireAlert> {
  const rows = await alertsOf(core.database, tenant.key).rows({ criteria: { id: [alertId] }, rows: 1 });
  const [alert] = await wireAlerts(core.database, tenant.key, rows);
  if (!alert) throw notFound('The alert');
  return alert;
}

/** Ids match in any case. This gives the stored spelling, which notes and tags are filed under. */
export async function storedId({ core, tenant }: Exchange, subject: Subject, id: string): Promise<string> {
  const field = subject === 'alert' ? 'id' : 'threat_id';
  const alerts = alertsOf(core.database, tenant.key);
  const [row] = await alerts.all<{ stored: string }>(
    sql`${alerts.ordered({ criteria: { [field]: [id] } }, `${field} AS stored`)} LIMIT 1`,
  );
  if (!row) throw notFound(subject === 'alert' ? 'The alert' : 'The threat');
  return row.stored;
}
