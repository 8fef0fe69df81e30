/** Runs a tenant's watchlists over its processes. */
import pLimit from 'p-limit';
import type { WireTimeRange } from '../../../shared/api/search';
import type { Detected, Ioc, Report, Watchlist } from '../../../shared/api/watchlists';
import { isoTime } from '../../../shared/time/relative';
import { iocsOf } from '../../../shared/watchlists/iocs';
import { holdsReport } from '../../../shared/watchlists/reports';
import type { Database } from '../../store/database';
import { sql } from '../../store/sql';
import type { Scope } from '../../store/telemetry/collections';
import {
  findUnhit,
  hitsWhere,
  passingValues,
  storeHits,
  tagUntagged,
  type Hit,
} from '../../store/telemetry/hits';
import { probesOf, type Probe } from './probes';
import { raiseAlerts } from './raise';
import type { WatchlistStore } from './store';

/** In one run, for one indicator and for one report. A search that matches everything must not bury the alerts. */
const MAX_HITS = 10_000;
const MAX_ALERTS = 1000;
const QUESTIONS_AT_ONCE = 40;

interface Watched {
  watchlist: Watchlist;
  report: Report;
  /** Those that are enabled. */
  iocs: Ioc[];
}

export class Detector {
  /** Runs take turns, so that none can store a hit that another has just found. */
  private readonly turns = pLimit(1);

  constructor(
    private readonly database: Database,
    private readonly store: WatchlistStore,
  ) {}

  /** Over the processes that were active in the import's span. Only new hits raise alerts. */
  afterImport(org: string, first: number, last: number): Promise<Detected> {
    const span = { start: isoTime(first), end: isoTime(last + 1) };
    return this.turns(() => this.run(org, this.watched(org, this.store.watchlistsOf(org)), span));
  }

  /** Over all time. Hits from before alerts were switched on get theirs too. */
  overHistory(org: string, watchlist: Watchlist, reportId?: string): Promise<Detected> {
    const isAsked = ({ report }: Watched): boolean => report.id === (reportId ?? report.id);
    return this.turns(async () => {
      if (watchlist.tags_enabled)
        await this.database.write((transaction) => tagUntagged(transaction, org, watchlist.id));
      return this.run(org, this.watched(org, [watchlist]).filter(isAsked));
    });
  }

  private watched(org: string, watchlists: Watchlist[]): Watched[] {
    return watchlists
      .filter(({ tags_enabled, alerts_enabled }) => tags_enabled || alerts_enabled)
      .flatMap((watchlist) =>
        this.store.reportsIn(org, watchlist).flatMap((report) => {
          const { isWhole, iocs } = this.store.ignoresOf(org, report.id);
          const ignored = new Set(iocs);
          return isWhole
            ? []
            : { watchlist, report, iocs: iocsOf(report).filter(({ id }) => !ignored.has(id)) };
        }),
      );
  }

  private async run(org: string, watched: Watched[], span?: WireTimeRange): Promise<Detected> {
    const { hits, ...found } = await this.find(
      { reader: this.database.searching(), org, now: Date.now() },
      watched,
      span,
    );
    const alerting = watched.filter(({ watchlist }) => watchlist.alerts_enabled);
    const detected = { hits: hits.length, alerts: 0, is_capped: found.isCapped };
    if (hits.length === 0 && (span || alerting.length === 0)) return detected;
    await this.database.write(async (transaction) => {
      await storeHits(transaction, org, hits);
      for (const { watchlist, report, iocs } of alerting) {
        const enabled = new Set(iocs.map(({ id }) => id));
        const own = span
          ? hits.filter((hit) => hit.watchlist_id === watchlist.id && hit.report_id === report.id)
          : await hitsWhere(
              transaction,
              org,
              sql`watchlist_id = ${watchlist.id} AND report_id = ${report.id} AND NOT is_alerted`,
            );
        const due = own.filter(({ ioc_id }) => enabled.has(ioc_id));
        if (due.length === 0) continue;
        const watchlists = this.store
          .watchlistsOf(org)
          .filter((other) => other.alerts_enabled && holdsReport(other, report.id));
        detected.alerts += await raiseAlerts(
          transaction,
          { org, report, watchlists },
          due.slice(0, MAX_ALERTS),
        );
        detected.is_capped ||= due.length > MAX_ALERTS;
      }
    });
    return detected;
  }

  private async find(
    scope: Scope,
    watched: Watched[],
    span?: WireTimeRange,
  ): Promise<{ hits: Hit[]; isCapped: boolean }> {
    const questions = watched.flatMap(({ watchlist, report, iocs }) =>
      probesOf(iocs).map((condition) => ({
        watchlistId: watchlist.id,
        reportId: report.id,
        severity: report.severity,
        is_tagged: Boolean(watchlist.tags_enabled),
        condition,
      })),
    );
    const hits = new Map<string, Hit>();
    let isCapped = false;
    while (questions.length > 0) {
      const asked = questions.splice(0, QUESTIONS_AT_ONCE);
      const answers = await findUnhit(scope, asked, MAX_HITS, span);
      for (const [index, { watchlistId, reportId, severity, is_tagged, condition }] of asked.entries()) {
        const guids = answers[index] ?? [];
        const causeOf = await causesOf(scope, condition, guids);
        isCapped ||= guids.length === MAX_HITS;
        for (const process_guid of guids) {
          const key = JSON.stringify([watchlistId, reportId, process_guid]);
          const hit = {
            watchlist_id: watchlistId,
            report_id: reportId,
            process_guid,
            severity,
            time: scope.now,
            is_tagged,
            is_alerted: false,
          };
          if (!hits.has(key)) hits.set(key, { ...hit, ...causeOf(process_guid) });
        }
      }
    }
    return { hits: [...hits.values()], isCapped };
  }
}

async function causesOf(
  scope: Scope,
  probe: Probe,
  guids: string[],
): Promise<(guid: string) => Pick<Hit, 'ioc_id' | 'ioc_hit'>> {
  if ('query' in probe) return () => probe.cause;
  const values = guids.length > 0 ? await passingValues(scope, probe, guids) : undefined;
  return (guid) => probe.causeOf(values?.get(guid));
}
