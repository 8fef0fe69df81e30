import { storedPreferences } from '../stored-preferences';
import { readTimeRange, type SearchState } from '../../search/state';

const DEFAULT_PAGE_SIZE = 50;

export interface StartingView {
  /** Names the page in preferences and saved searches. */
  view: string;
  defaults: Pick<SearchState, 'criteria' | 'time_range' | 'sort' | 'scope'> & { maxRows?: number };
}

/** A page's own defaults, as the person's preferences and the element's attributes change them. */
export function startingState(
  { view, defaults }: StartingView,
  { query, timeRange }: { query?: string; timeRange?: string },
): SearchState {
  const { maxRows = defaults.maxRows ?? DEFAULT_PAGE_SIZE, grouped = false } =
    storedPreferences().views?.[view] ?? {};
  const time_range = readTimeRange({ range: timeRange }) ?? defaults.time_range;
  return {
    ...defaults,
    query: String(query ?? ''),
    exclusions: {},
    time_range,
    fromRow: 1,
    maxRows,
    grouped,
    open: undefined,
  };
}
