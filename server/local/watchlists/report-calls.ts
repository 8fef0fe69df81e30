/** Reports and their indicators, for tenants whose data Merlon holds. */
import type { Shape } from '../../../shared/api/call';
import * as api from '../../../shared/api/watchlists';
import { iocsOf } from '../../../shared/watchlists/iocs';
import { feedOfReport, foundReport } from '../../../shared/watchlists/reports';
import { ApiError, invalid, notFound } from '../../errors';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import { reportsMatching } from '../../services/watchlist-reports';
import { checkCondition } from '../../store/telemetry/hits';
import { probesOf } from './probes';
import { newId, nowInSeconds } from './store';
import { STARTER_FEED } from './starter-feed';

const DEFAULT_ROWS = 50;

type AboutReport = Exchange<Shape & { params: api.OfReport }>;
type AboutIoc = Exchange<Shape & { params: api.OfIoc }>;

function held({ core, tenant, params }: AboutReport): api.Report {
  const report = core.watchlists.report(tenant.key, params.reportId);
  if (!report) throw notFound('The report');
  return report;
}

function ownId(exchange: AboutReport): string {
  const { id } = held(exchange);
  if (feedOfReport(id, [STARTER_FEED]))
    throw new ApiError(
      409,
      'FEED_REPORT',
      'A feed’s report cannot be changed. Disable it, and make your own.',
    );
  return id;
}

/** A pattern that the database refuses would otherwise fail every later import. */
async function checkPatterns({ core, tenant }: Exchange, report: api.NewReport): Promise<void> {
  const scope = { reader: core.database, org: tenant.key, now: Date.now() };
  for (const [index, ioc] of iocsOf(report).entries()) {
    const hasPattern =
      ioc.match_type === 'regex' || (ioc.match_type === 'query' && ioc.values.join().includes('/'));
    for (const probe of hasPattern ? probesOf([ioc]) : []) {
      await checkCondition(scope, probe).catch((error: unknown) => {
        throw error instanceof ApiError
          ? invalid(`Indicator ${index + 1}: ${error.message}`, `iocs_v2.${index}`)
          : error;
      });
    }
  }
}

async function save(
  exchange: Exchange<Shape & { body: api.NewReport }>,
  idOf: () => string,
): Promise<api.Report> {
  const { core, tenant, body } = exchange;
  await checkPatterns(exchange, body);
  const { title, description, severity, link = null, tags = null, iocs = null, iocs_v2 = null } = body;
  const report = {
    id: idOf(),
    timestamp: nowInSeconds(),
    title,
    description,
    severity,
    link,
    tags,
    iocs,
    iocs_v2,
  };
  return core.watchlists.saveReport(tenant.key, report);
}

async function setWhole(exchange: AboutReport, isWhole: boolean): Promise<{ ignored: true } | undefined> {
  await exchange.core.watchlists.setIgnores(exchange.tenant.key, held(exchange).id, { isWhole });
  return isWhole ? { ignored: true } : undefined;
}

function ignoredIocs(exchange: AboutIoc): string[] {
  return exchange.core.watchlists.ignoresOf(exchange.tenant.key, held(exchange).id).iocs;
}

async function setIoc(exchange: AboutIoc, isIgnored: boolean): Promise<{ ignored: true } | undefined> {
  const { reportId, iocId } = exchange.params;
  if (!iocsOf(held(exchange)).some(({ id }) => id === iocId)) throw notFound('The indicator');
  const iocs = [...ignoredIocs(exchange).filter((id) => id !== iocId), ...(isIgnored ? [iocId] : [])];
  await exchange.core.watchlists.setIgnores(exchange.tenant.key, reportId, { iocs });
  return isIgnored ? { ignored: true } : undefined;
}

export const watchlistReportHandlers: Handler[] = [
  answer(api.getReport, held),
  answer(api.createReport, (exchange) => save(exchange, newId)),
  answer(api.updateReport, (exchange) => save(exchange, () => ownId(exchange))),
  answer(api.deleteReport, (exchange) =>
    exchange.core.watchlists.removeReport(exchange.tenant.key, ownId(exchange)),
  ),

  answer(api.isReportIgnored, (exchange) => ({
    ignored: exchange.core.watchlists.ignoresOf(exchange.tenant.key, held(exchange).id).isWhole,
  })),
  answer(api.ignoreReport, (exchange) => setWhole(exchange, true)),
  answer(api.heedReport, (exchange) => setWhole(exchange, false)),
  answer(api.isIocIgnored, (exchange) => ({
    ignored: ignoredIocs(exchange).includes(exchange.params.iocId),
  })),
  answer(api.ignoreIoc, (exchange) => setIoc(exchange, true)),
  answer(api.heedIoc, (exchange) => setIoc(exchange, false)),

  answer(api.searchReports, ({ core: { watchlists: store }, tenant, body }) => {
    const watchlists = store.watchlistsOf(tenant.key);
    const reports = store.reportsOf(tenant.key).map((report) => ({
      ...foundReport(report, watchlists, feedOfReport(report.id, [STARTER_FEED])),
      ignored: store.ignoresOf(tenant.key, report.id).isWhole,
    }));
    const found = reportsMatching(reports, body);
    const start = body.start ?? 0;
    return { results: found.slice(start, start + (body.rows ?? DEFAULT_ROWS)), num_found: found.length };
  }),
];
