import { useStore } from '@nanostores/react';
import { useEffect, useRef } from 'react';
import { MAX_SEARCH_DEPTH } from '../../api/search';
import { useEvent } from '../hooks';
import { useUrgentRequest, type Request } from '../request';
import { useTenant } from '../tenant';
import type { SearchConfig, ShownPage, Unfinished } from './config';
import { lastPageStart } from './Pager';
import type { SearchStore } from './store';

export interface PageLoad<Row> extends Request<ShownPage<Row>> {
  /** The progress of the running search or, once it is no longer loading, how far it came before giving up. */
  unfinished: Unfinished | undefined;
}

/** Loads the current page, and keeps the person's place when its rows change under them. */
export function usePage<Row>(store: SearchStore, config: SearchConfig<Row>): PageLoad<Row> {
  const { emit } = useTenant();
  const { state, revision } = useStore(store.$view);
  const filter = useStore(store.$filter);
  const { sort, fromRow, maxRows, grouped, groupBy, scope } = state;
  const size = Math.min(maxRows, MAX_SEARCH_DEPTH - fromRow + 1);
  const wanted = { filter, sort, fromRow, grouped, groupBy, scope, revision, size };
  const request = useUrgentRequest<ShownPage<Row>>(wanted, async (signal, report) => ({
    ...wanted,
    ...(await config.source.page(wanted, signal, (partial) => report({ ...wanted, ...partial }))),
  }));
  const previous = useRef<ShownPage<Row>>(undefined);

  const settle = useEvent((page: ShownPage<Row>) => {
    const before = previous.current;
    previous.current = page;
    if (!before && !config.isCompact) emit('ready', {});
    if (page.unfinished) return;
    const lastStart = lastPageStart(page, maxRows);
    if (page.rows.length === 0 && page.fromRow > lastStart) return store.change({ fromRow: lastStart });
    if (!store.takeFocusWish()) {
      // The keyboard goes on from the open row, wherever a link or a new order has put it.
      const openIndex = page.rows.findIndex((row) => config.idOf(row) === store.state.open);
      if (openIndex >= 0 && openIndex !== store.$cursor.get().index) store.moveCursor(openIndex, false);
      return;
    }

    // Go to the same row if it is still here, else to the first that came after it.
    const keys = page.rows.map(config.keyOf);
    const earlier = before?.rows ?? [];
    const { index: was } = store.$cursor.get();
    const survivor = earlier.slice(was).find((row) => keys.includes(config.keyOf(row)));
    const stayedAbove = earlier.slice(0, was).filter((row) => keys.includes(config.keyOf(row))).length;
    const index = survivor ? keys.indexOf(config.keyOf(survivor)) : Math.min(stayedAbove, keys.length - 1);
    const row = page.rows[index];
    const { open } = store.state;
    const shows = (rows: Row[]): boolean => rows.some((candidate) => config.idOf(candidate) === open);
    if (shows(earlier) && !shows(page.rows)) {
      store.change({ open: row && config.idOf(row) });
      if (row && config.recordOf) emit('select', config.recordOf(row));
    }
    if (row) store.moveCursor(index, true);
  });

  const { data, interim, isLoading } = request;
  useEffect(() => {
    if (data) settle(data);
  }, [data, settle]);
  // The old rows stay until the new search has found some, unless they are of another kind altogether.
  const isAlike = data?.scope === scope && data?.groupBy === groupBy;
  return {
    ...request,
    data: interim?.rows.length ? interim : isAlike ? data : undefined,
    unfinished: (isLoading ? interim : data)?.unfinished,
  };
}
