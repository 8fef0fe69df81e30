/** The watchlists and reports of the tenants whose data Merlon holds. */
import { randomBytes } from 'node:crypto';
import { feedIdOf, type NewWatchlist, type Report, type Watchlist } from '../../../shared/api/watchlists';
import { SECOND } from '../../../shared/time/relative';
import { idInFeed } from '../../../shared/watchlists/reports';
import type { Database } from '../../store/database';
import { Records } from '../../store/records';
import { STARTER_FEED, STARTER_REPORTS } from './starter-feed';

/** What is disabled in one report. */
export interface Ignores {
  isWhole: boolean;
  iocs: string[];
}

interface Held<T> {
  org: string;
  item: T;
}

const FEED_REPORTS = new Map(
  STARTER_REPORTS.map((report) => {
    const id = idInFeed(STARTER_FEED.id, report.id);
    return [id, { ...report, id }];
  }),
);

/** It has no dash, which would make a report look like a feed's, and no colon, which would split a hit's tag. */
export function newId(): string {
  return randomBytes(11).toString('hex');
}

export function nowInSeconds(): number {
  return Math.floor(Date.now() / SECOND);
}

function keyOf(org: string, id: string): string {
  return `${org} ${id}`;
}

function itemsOf<T>(records: Records<Held<T>>, org: string): T[] {
  return records.all().flatMap((held) => (held.org === org ? [held.item] : []));
}

export class WatchlistStore {
  private constructor(
    private readonly lists: Records<Held<Watchlist>>,
    private readonly reports: Records<Held<Report>>,
    private readonly ignores: Records<Ignores>,
    private readonly started: Records<true>,
  ) {}

  static async open(database: Database): Promise<WatchlistStore> {
    const load = <T>(name: string): Promise<Records<T>> => Records.load<T>(database, name);
    return new WatchlistStore(
      await load('watchlists'),
      await load('watchlist-reports'),
      await load('watchlist-ignores'),
      await load('watchlist-starts'),
    );
  }

  /** A tenant follows the starter feed from its first import, for hits alone. If it gives that up, it stays so. */
  async start(org: string): Promise<void> {
    if (this.started.get(org)) return;
    await this.started.put(org, true);
    if (this.watchlistsOf(org).some((watchlist) => feedIdOf(watchlist) === STARTER_FEED.id)) return;
    const { id: value, name, summary: description } = STARTER_FEED;
    // With a fixed id, the same files give the same hits in every tenant.
    await this.saveWatchlist(org, `${value}Hits`, {
      name,
      description,
      tags_enabled: true,
      classifier: { key: 'feed_id', value },
    });
  }

  watchlistsOf(org: string): Watchlist[] {
    return itemsOf(this.lists, org);
  }

  watchlist(org: string, id: string): Watchlist | undefined {
    return this.lists.get(keyOf(org, id))?.item;
  }

  async saveWatchlist(org: string, id: string, given: NewWatchlist): Promise<Watchlist> {
    const item: Watchlist = {
      id,
      name: given.name,
      description: given.description ?? '',
      tags_enabled: Boolean(given.tags_enabled),
      alerts_enabled: Boolean(given.alerts_enabled),
      alert_classification_enabled: Boolean(given.alert_classification_enabled),
      report_ids: given.classifier ? null : [...new Set(given.report_ids)],
      classifier: given.classifier ?? null,
      create_timestamp: this.watchlist(org, id)?.create_timestamp ?? nowInSeconds(),
      last_update_timestamp: nowInSeconds(),
    };
    await this.lists.put(keyOf(org, id), { org, item });
    return item;
  }

  removeWatchlist(org: string, id: string): Promise<void> {
    return this.lists.remove(keyOf(org, id));
  }

  /** Its own, and every feed's. */
  reportsOf(org: string): Report[] {
    return [...itemsOf(this.reports, org), ...FEED_REPORTS.values()];
  }

  report(org: string, id: string): Report | undefined {
    return this.reports.get(keyOf(org, id))?.item ?? FEED_REPORTS.get(id);
  }

  reportsIn(org: string, watchlist: Watchlist): Report[] {
    if (feedIdOf(watchlist)) return [...FEED_REPORTS.values()];
    return (watchlist.report_ids ?? []).flatMap((id) => this.report(org, id) ?? []);
  }

  async saveReport(org: string, item: Report): Promise<Report> {
    await this.reports.put(keyOf(org, item.id), { org, item });
    return item;
  }

  async removeReport(org: string, id: string): Promise<void> {
    for (const watchlist of this.watchlistsOf(org)) {
      const report_ids = watchlist.report_ids?.filter((other) => other !== id);
      if (report_ids?.length !== watchlist.report_ids?.length)
        await this.saveWatchlist(org, watchlist.id, { ...watchlist, report_ids });
    }
    await this.reports.remove(keyOf(org, id));
    await this.ignores.remove(keyOf(org, id));
  }

  ignoresOf(org: string, reportId: string): Ignores {
    return this.ignores.get(keyOf(org, reportId)) ?? { isWhole: false, iocs: [] };
  }

  async setIgnores(org: string, reportId: string, change: Partial<Ignores>): Promise<void> {
    await this.ignores.put(keyOf(org, reportId), { ...this.ignoresOf(org, reportId), ...change });
  }
}
