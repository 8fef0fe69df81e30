/** What the lists of rules and of hunts share. */
import type { ReactNode } from 'react';
import type { Call } from '../../api/call';
import type { Faceting } from '../../api/mdr-queue';
import type { Coverage } from '../../api/mdr-suppressions';
import type { SearchAnswer, SearchBody } from '../../api/search';
import type { Client } from '../../client/client';
import { ALL_TIME, readSearchFilter, type SearchState } from '../../search/state';
import { useMessages } from '../catalogue';
import { Clipped } from '../layout';
import type { SearchSource } from '../search/config';
import type { useSearchStore } from '../search/use-search-store';
import { useTeam } from './desk';
import { mdrMessages } from './messages';

const NEWEST_FIRST = { field: 'create_time', order: 'DESC' } as const;
const FACET_ROWS = 50;

export function listOptions(view: string, sorts: string[]): Parameters<typeof useSearchStore>[0] {
  return {
    view,
    defaults: { criteria: {}, time_range: ALL_TIME, sort: NEWEST_FIRST },
    repair: (state: SearchState): SearchState => ({
      ...state,
      sort: sorts.includes(state.sort.field) ? state.sort : NEWEST_FIRST,
      time_range: ALL_TIME,
      grouped: false,
    }),
  };
}

export function teamSource<Row>(
  client: Client,
  search: Call<{ body: SearchBody; answer: SearchAnswer<Row> }>,
  facet: Call<Faceting>,
): SearchSource<Row> {
  return {
    async page({ filter, sort, fromRow: start, size: rows }, signal) {
      const body = { ...readSearchFilter(filter), sort: [sort], start, rows };
      const { results, num_found: total } = await client.call(search, { body }, signal);
      return { rows: results, total, itemCount: total };
    },
    facets: (filter, fields, _, signal) =>
      client.call(
        facet,
        { body: { ...readSearchFilter(filter), terms: { fields, rows: FACET_ROWS } } },
        signal,
      ),
  };
}

export function CoverageCell({ all_orgs, orgs }: Coverage): ReactNode {
  const t = useMessages(mdrMessages);
  const names = orgs.map(useTeam().nameOf);
  const some = names.length === 1 ? names[0] : t.customerCount(names.length);
  return <Clipped title={names.join(', ')}>{all_orgs ? t.allCustomers : some}</Clipped>;
}
