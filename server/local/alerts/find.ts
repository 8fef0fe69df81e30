import type { WireAlert } from '../../../shared/api/alert';
import type { Subject } from '../../../shared/api/alert-notes';
import { notFound } from '../../errors';
import type { Exchange } from '../../gateway/exchange';
import { alertsOf, wireAlerts, type StoredAlert } from '../../store/alert-table';

async function findFirst(
  { core, tenant }: Exchange,
  field: string,
  id: string,
): Promise<StoredAlert | undefined> {
  return (await alertsOf(core.database, tenant.key).rows({ criteria: { [field]: [id] }, rows: 1 }))[0];
}

export async function findAlert(exchange: Exchange, alertId: string): Promise<WireAlert> {
  const row = await findFirst(exchange, 'id', alertId);
  const [alert] = await wireAlerts(exchange.core.database, exchange.tenant.key, row ? [row] : []);
  if (!alert) throw notFound('The alert');
  return alert;
}

/** Ids match in any case. This gives the stored spelling, which notes and tags are filed under. */
export async function storedId(exchange: Exchange, subject: Subject, id: string): Promise<string> {
  if (subject === 'alert') return (await findAlert(exchange, id)).id;
  const row = await findFirst(exchange, 'threat_id', id);
  if (!row) throw notFound('The threat');
  return row.threat_id;
}
