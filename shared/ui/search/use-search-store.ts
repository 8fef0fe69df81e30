import { useContext, useEffect, useRef, useState } from 'react';
import { RefreshContext, useComposition } from '../../element/use-composition';
import { useEvent } from '../hooks';
import { useTenant } from '../tenant';
import { startingState, type StartingView } from './starting-state';
import { readTimeRange, type SearchState } from '../../search/state';
import { SearchStore, type SearchOptions } from './store';

/** What every search widget takes from its host. */
export interface SearchProps {
  query?: string;
  /** `all`, or a relative range such as `-1d`. */
  timeRange?: string;
  /** A `merlon-state` detail, whole or in part. Each assignment shows it. */
  state?: unknown;
}

type PageOptions = StartingView & Pick<SearchOptions, 'repair' | 'asOf'>;

/** Makes an element's store, and keeps it in step with the element's attributes and `state`. */
export function useSearchStore(
  { view, repair, defaults, asOf }: PageOptions,
  { query, timeRange, state }: SearchProps,
): SearchStore {
  const { instance, now, emit } = useTenant();
  const { filter } = useComposition();
  const refreshes = useContext(RefreshContext);
  const [store] = useState(() => {
    const onChange = (next: SearchState): void => emit('state', next);
    return new SearchStore({
      view,
      instance,
      repair,
      now,
      asOf,
      onChange,
      initial: state,
      fixedFilter: filter,
      defaults: () => startingState({ view, defaults }, { query, timeRange }),
    });
  });

  const seen = useRef({ query, timeRange, state, filter, refreshes });
  const follow = useEvent(() => {
    const before = seen.current;
    seen.current = { query, timeRange, state, filter, refreshes };
    if (filter !== before.filter) store.fixFilter(filter);
    if (refreshes !== before.refreshes) store.catchUp();
    if (state !== before.state) store.restore(state);
    if (query !== before.query) store.change({ query: String(query ?? ''), open: undefined });
    if (timeRange !== before.timeRange)
      store.change({ time_range: readTimeRange({ range: timeRange }) ?? defaults.time_range });
  });
  useEffect(follow, [query, timeRange, state, filter, refreshes, follow]);
  return store;
}
