import { alertGroupHistogram } from '../../../shared/api/alert-trends';
import * as api from '../../../shared/api/alerts';
import type { SearchFilter } from '../../../shared/api/search';
import { readTime } from '../../../shared/query/scalars';
import { isoTime } from '../../../shared/time/relative';
import { invalid } from '../../errors';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import { alertsOf, wireAlerts } from '../../store/alert-table';
import { raw, sql, type Sql } from '../../store/sql';
import { findAlert } from './find';
import { searchGroups } from './groups';

const MAX_BUCKETS = 10_000;

function alerts({ core, tenant }: Exchange): ReturnType<typeof alertsOf> {
  return alertsOf(core.database, tenant.key);
}

async function histogram(
  exchange: Exchange,
  body: SearchFilter & { bucket_size: string },
  tally: Sql,
): Promise<{ results: { step_start: string; total: number }[] }> {
  const size = /^\+[1-9]\d*[A-Z]+$/.test(body.bucket_size) && readTime(`NOW${body.bucket_size}`, 0);
  if (!size) throw invalid('bucket_size must look like +1HOUR or +1DAY.', 'bucket_size');
  const collection = alerts(exchange);
  const buckets = await collection.all<api.Bucket>(
    sql`SELECT backend_timestamp - backend_timestamp % ${size} AS time, ${tally} AS total
      ${collection.matching(body)} GROUP BY time ORDER BY time LIMIT ${MAX_BUCKETS + 1}`,
  );
  if (buckets.length > MAX_BUCKETS) throw invalid(`That is over ${MAX_BUCKETS} buckets.`, 'bucket_size');
  return { results: buckets.map(({ time, total }) => ({ step_start: isoTime(time), total })) };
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

  answer(api.alertHistogram, (exchange) => histogram(exchange, exchange.body, raw('count(*)'))),

  answer(alertGroupHistogram, (exchange) =>
    histogram(exchange, exchange.body, raw('count(DISTINCT threat_id)')),
  ),

  answer(api.getAlert, (exchange) => findAlert(exchange, exchange.params.alertId)),

  answer(api.validateAlertSearch, (exchange) => alerts(exchange).validate(exchange.body)),

  answer(api.suggestAlertTerms, async (exchange) => ({
    suggestions: await alerts(exchange).suggest(exchange.query.query),
  })),
];
