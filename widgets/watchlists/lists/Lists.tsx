import { useMemo, type ReactNode } from 'react';
import * as api from '../../../shared/api/watchlists';
import { catalogue } from '../../../shared/query/fields';
import { isoTime, SECOND } from '../../../shared/time/relative';
import { useMessages } from '../../../shared/ui/catalogue';
import { Opener } from '../../../shared/ui/changes';
import { Muted } from '../../../shared/ui/layout';
import { ListPage } from '../../../shared/ui/search/ListPage';
import type { SearchStore } from '../../../shared/ui/search/store';
import type { Column } from '../../../shared/ui/table/columns';
import { agoCell, twoLines } from '../../../shared/ui/table/contents';
import { useTenant } from '../../../shared/ui/tenant';
import { useFormats } from '../../../shared/ui/Time';
import { listMessages, watchlistMessages } from '../messages';
import { useTabs } from '../view';
import { WatchlistDialog } from './dialogs';
import { ListPanel, StatePill } from './ListPanel';

const FIELDS = catalogue({ text: 'name description id' });
const WEEK_IN_MINUTES = 7 * 24 * 60;

type Row = api.Watchlist & { hits?: number };

function changedAt({ last_update_timestamp: seconds }: Row): string | undefined {
  return seconds ? isoTime(seconds * SECOND) : undefined;
}

export function Lists({ store }: { store: SearchStore }): ReactNode {
  const t = useMessages(listMessages);
  const words = useMessages(watchlistMessages);
  const { client, tenant } = useTenant();
  const { number } = useFormats();
  // The call that counts is not a public one, and its answer's form is not known.
  const countsHits = tenant.kind !== 'linked';

  async function load(signal: AbortSignal): Promise<Row[]> {
    const watchlists = await client.call(api.listWatchlists, {}, signal);
    if (!countsHits) return watchlists;
    const body = { watchlist_ids: watchlists.map(({ id }) => id), intervals: [WEEK_IN_MINUTES] };
    const hits = await client.call(api.countWatchlistHits, { body }, signal).catch(() => undefined);
    return watchlists.map((watchlist) => ({ ...watchlist, hits: hits?.get(watchlist.id) }));
  }

  const columns = useMemo((): Column<Row>[] => {
    const hits: Column<Row> = {
      id: 'hits',
      label: t.weekHits,
      width: 130,
      isNumeric: true,
      sortField: 'hits',
      showFrom: 720,
      cell: (row) => (row.hits === undefined ? '—' : number(row.hits)),
    };
    return [
      {
        id: 'name',
        label: words.name,
        width: 220,
        sortField: 'name',
        cell: (row, drawn) => (
          <>
            {twoLines(row.name, row.description)}
            {!drawn.includes('state') && <StatePill watchlist={row} />}
          </>
        ),
      },
      { id: 'state', label: words.state, width: 140, cell: (row) => <StatePill watchlist={row} /> },
      {
        id: 'reports',
        label: words.reports,
        width: 110,
        cell: (row) =>
          api.feedIdOf(row) ? <Muted>{t.feed}</Muted> : words.reportCount(row.report_ids?.length ?? 0),
      },
      ...(countsHits ? [hits] : []),
      {
        id: 'changed',
        label: words.changed,
        width: 120,
        sortField: 'changed',
        showFrom: 840,
        cell: (row) => agoCell(changedAt(row)),
      },
    ];
  }, [t, words, number, countsHits]);

  return (
    <ListPage<Row>
      {...{ store, columns, load }}
      type="watchlist"
      words={{ ...t, title: words.title }}
      fields={FIELDS}
      tabs={useTabs()}
      textsOf={({ name, description, id }) => ({ name, description, id })}
      ordersOf={(row) => ({ changed: changedAt(row), hits: String(row.hits ?? '') })}
      idOf={({ id }) => id}
      nameOf={({ name }) => name}
      actions={
        <Opener
          call={api.createWatchlist}
          look="primary"
          dialog={<WatchlistDialog onCreated={(open) => store.change({ query: '', open })} />}
        >
          {t.newItem}
        </Opener>
      }
      panel={(watchlist) => <ListPanel {...{ watchlist, store }} />}
    />
  );
}
