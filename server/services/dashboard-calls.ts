import { stringify } from 'csv-stringify/sync';
import { Readable } from 'node:stream';
import * as api from '../../shared/api/dashboard';
import { answer, type Exchange, type Handler } from '../gateway/exchange';

const NONE: api.Layouts = { layouts: [] };

/** One portal key can serve several tenants, whose visitors may share a name. */
function visitorOf({ caller, tenant }: Exchange): string {
  return JSON.stringify([caller.id, tenant.key]);
}

export const dashboardHandlers: Handler[] = [
  answer(api.getLayouts, ({ core, person }) => core.dashboards.get(person.id) ?? NONE),
  answer(api.saveLayouts, ({ core, person, body }) => core.dashboards.put(person.id, body)),
  answer(api.getVisitorLayouts, (exchange) => exchange.core.dashboards.get(visitorOf(exchange)) ?? NONE),
  answer(api.saveVisitorLayouts, (exchange) =>
    exchange.core.dashboards.put(visitorOf(exchange), exchange.body),
  ),
  answer(api.exportTiles, ({ body }) =>
    Readable.from([stringify(body.figures, { header: true, columns: [...api.EXPORT_COLUMNS] })]),
  ),
];
