import { alertGroupHistogram } from '../../../shared/api/alert-trends';
import * as api from '../../../shared/api/alerts';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import { histogramOf } from '../../store/alert-histogram';
import { alertsOf, wireAlerts } from '../../store/alert-table';
import { raw } from '../../store/sql';
import { findAlert } from './find';
import { searchGroups } from './groups';

function alerts({ core, tenant }: Exchange): ReturnType<typeof alertsOf> {
  return alertsOf(core.database, tenant.key);
}

export const alertSearchHandlers: Handler[] = [
  answer(api.searchAlerts, async (exchange) => {
    const found = await alerts(exchange).search(exchange.body);
    return {
      ...found,
      results: await wireAlerts(exchange.core.database, exchange.tenant.key, found.results),
    };
  }),

  answer(api.searchAlertGroups, (exchange) =>
    searchGroups(exchange.core.database, exchange.tenant.key, exchange.body),
  ),

  answer(api.facetAlerts, async (exchange) => ({
    results: (await alerts(exchange).facets(exchange.body)).facets,
  })),

  answer(api.facetAlertGroups, async (exchange) => ({
    results: (await alerts(exchange).facets(exchange.body, 'threat_id')).facets,
  })),

  answer(api.alertHistogram, (exchange) => histogramOf(alerts(exchange), exchange.body)),

  answer(alertGroupHistogram, (exchange) =>
    histogramOf(alerts(exchange), exchange.body, raw('count(DISTINCT threat_id)')),
  ),

  answer(api.getAlert, (exchange) => findAlert(exchange, exchange.params.alertId)),

  answer(api.validateAlertSearch, (exchange) => alerts(exchange).validate(exchange.body)),

  answer(api.suggestAlertTerms, async (exchange) => ({
    suggestions: await alerts(exchange).suggest(exchange.query.query),
  })),
];
