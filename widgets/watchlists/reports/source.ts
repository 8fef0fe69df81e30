import type { SearchBody, Sort } from '../../../shared/api/search';
import * as api from '../../../shared/api/watchlists';
import type { Client } from '../../../shared/client/client';
import type { PinnedFilter } from '../../../shared/search/state';
import type { SearchSource } from '../../../shared/ui/search/config';
import { matchingReports } from '../../../shared/watchlists/reports';

function bodyOf({ query, criteria }: PinnedFilter, sort: Sort): SearchBody {
  return { query, criteria, sort: [sort] };
}

/** A linked tenant's reports are gathered once for each watchlist or feed, and then searched here. */
export function reportSource(
  client: Client,
  isLinked: boolean,
  onUnread: (count: number) => void,
): SearchSource<api.FoundReport> {
  const gathered = new Map<string, { results: api.FoundReport[]; unread: number }>();
  return {
    async page({ filter, sort, fromRow, size }, signal) {
      const [body, start] = [bodyOf(filter, sort), fromRow - 1];
      if (!isLinked) {
        const { results, num_found } = await client.call(
          api.searchReports,
          { body: { ...body, start, rows: size } },
          signal,
        );
        return { rows: results, total: num_found, itemCount: num_found };
      }
      const [watchlist_id, feed_id] = ['watchlist_id', 'feed_id'].map((name) =>
        [filter.criteria?.[name]].flat().find((id) => typeof id === 'string'),
      );
      const key = JSON.stringify([watchlist_id, feed_id]);
      const all =
        gathered.get(key) ??
        (await client.call(api.gatherReports, { query: { watchlist_id, feed_id } }, signal));
      gathered.set(key, all);
      onUnread(all.unread);
      const found = matchingReports(all.results, body);
      return { rows: found.slice(start, start + size), total: found.length, itemCount: found.length };
    },
    exportFile: (filter, sort, time_zone, signal) =>
      client.call(api.exportReports, { query: { time_zone }, body: bodyOf(filter, sort) }, signal),
  };
}
