import { exportAlerts } from '../../../shared/api/alerts';
import { ALERT_FIELDS } from '../../../shared/query/alert-fields';
import { invalid } from '../../errors';
import { answer, type Handler } from '../../gateway/exchange';
import { ALERT_COLUMNS, cellsUnder } from '../../store/alert-cells';
import { alertsOf, wireAlerts } from '../../store/alert-table';
import { startExportJob } from '../export-job';

export const alertExportHandlers: Handler[] = [
  answer(exportAlerts, async (exchange) => {
    const { core, tenant, body } = exchange;
    const columns = body.fields?.length ? body.fields : ALERT_COLUMNS;
    const unknown = columns.find((column) => !ALERT_FIELDS.has(column));
    if (unknown) throw invalid(`There is no field called ${unknown}.`, 'fields');
    const job = await startExportJob(exchange, alertsOf(core.database, tenant.key), body, {
      type: 'alert_export',
      columns,
      cellsOf: async (rows) => (await wireAlerts(core.database, tenant.key, rows)).map(cellsUnder(columns)),
    });
    return { job_id: String(job.id) };
  }),
];
