import {
  MAX_LOG_ROWS,
  reportLog,
  ruleLog,
  type Delivery,
  type DeliveryLog,
} from '../../../shared/api/deliveries';
import type { Permission } from '../../../shared/api/permissions';
import { isoTime } from '../../../shared/time/relative';
import type { Core } from '../../core';
import { ApiError, notFound } from '../../errors';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import { isAmong, raw, sql, type Sql } from '../../store/sql';
import { familyOf } from '../mssp/portfolio';
import type { DeliveryRow } from './outbox';
import { DELIVERIES_DUE } from './queue';

export async function deliveriesWhere({ database }: Core, condition: Sql): Promise<DeliveryRow[]> {
  return database.all(
    sql`SELECT * EXCLUDE (payload) FROM deliveries WHERE ${condition} ORDER BY create_time DESC, id LIMIT ${MAX_LOG_ROWS}`,
  );
}

export function wireDelivery({ tenants }: Core, row: DeliveryRow): Delivery {
  const { id, org_key, kind, source_name, channel, recipient, subject, status, attempts, error } = row;
  return {
    ...{ id, org_key, kind, source_name, channel, recipient, subject, status, attempts, error },
    org_name: tenants.get(org_key)?.name ?? org_key,
    create_time: isoTime(row.create_time),
    update_time: isoTime(row.update_time),
    next_attempt_time: status === 'PENDING' ? isoTime(row.due_time) : null,
  };
}

function about(exchange: Exchange, permission: Permission): Sql {
  return isAmong(
    raw('org_key'),
    familyOf(exchange, permission).map(({ key }) => key),
  );
}

function handlersFor(
  { list, retry }: DeliveryLog,
  rowsOf: (exchange: Exchange, isChange: boolean) => Sql,
): Handler[] {
  return [
    answer(list, async (exchange) => {
      const { core } = exchange;
      const condition = rowsOf(exchange, false);
      const rows = await deliveriesWhere(core, condition);
      const [all] =
        rows.length < MAX_LOG_ROWS
          ? []
          : await core.database.all<{ total: number }>(
              sql`SELECT count(*) AS total FROM deliveries WHERE ${condition}`,
            );
      return { results: rows.map((row) => wireDelivery(core, row)), num_found: all?.total ?? rows.length };
    }),

    answer(retry, async (exchange) => {
      const { core, params } = exchange;
      const condition = sql`id = ${params.deliveryId} AND ${rowsOf(exchange, true)}`;
      const [row] = await deliveriesWhere(core, condition);
      if (!row) throw notFound('The delivery');
      exchange.noteForAudit({ words: `Retried "${row.subject}" to ${row.recipient}` });
      const changed = await core.database.write((transaction) => {
        transaction.announce(DELIVERIES_DUE);
        return transaction.run(sql`UPDATE deliveries SET status = 'PENDING', due_time = ${Date.now()}
          WHERE ${condition} AND status IN ('PENDING', 'FAILED')`);
      });
      if (changed === 0)
        throw new ApiError(409, 'NOT_RETRIABLE', 'Only what is waiting or has failed can be tried again.');
    }),
  ];
}

export const deliveryLogHandlers: Handler[] = [
  ...handlersFor(
    ruleLog,
    (exchange) => sql`kind IN ('ALERT', 'APPLIANCE', 'RULE_TEST') AND owner_key = ${exchange.tenant.key}
      AND ${about(exchange, 'org.alerts:READ')}`,
  ),
  ...handlersFor(
    reportLog,
    (exchange, isChange) => sql`kind IN ('REPORT', 'REPORT_TEST')
      AND ${about(exchange, isChange ? 'merlon.reports:CREATE' : 'merlon.reports:READ')}`,
  ),
];
