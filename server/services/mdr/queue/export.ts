import { stringify } from 'csv-stringify/sync';
import { Readable } from 'node:stream';
import { MAX_SEARCH_DEPTH, type SearchBody } from '../../../../shared/api/search';
import { describeFilter } from '../../../gateway/contracts/schemas';
import type { Exchange } from '../../../gateway/exchange';
import { ALERT_COLUMNS, cellsUnder } from '../../../store/alert-cells';
import { searchQueueOf } from '../../../store/mdr/queue';
import { auditAtDesk, notOnTeam, seatsOf } from '../desk';

const TEAM_COLUMNS = `customer customer_name mdr_workflow_status assigned_to mdr_determination_value
  mdr_sub_determination suppression_rule_id`.split(/\s+/);

/** One search reads every row, since pages would shift as colleagues claim and close. */
export async function exportQueueOf(exchange: Exchange & { body: SearchBody }): Promise<Readable> {
  const { core, body } = exchange;
  const seats = seatsOf(exchange);
  if (seats.length === 0) throw notOnTeam();
  const { results } = await searchQueueOf(core.database, seats, { ...body, rows: MAX_SEARCH_DEPTH });
  auditAtDesk(exchange, `Exported ${results.length} of the queue’s alerts, where ${describeFilter(body)}`);
  const columns = [...TEAM_COLUMNS, ...ALERT_COLUMNS];
  const cellsOf = cellsUnder(columns);
  const lines = results.map((row) =>
    cellsOf({
      ...row,
      customer: row.org_key,
      customer_name: core.tenants.get(row.org_key)?.name,
      mdr_determination_value: row.mdr_determination.value,
      mdr_sub_determination: row.mdr_determination.sub_determination,
    }),
  );
  return Readable.from([stringify([columns, ...lines], { quoted: true })]);
}
