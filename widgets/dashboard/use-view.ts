import { useState } from 'react';
import type { DashboardFilters, DashboardLayout } from '../../shared/api/dashboard';
import { readSearchState } from '../../shared/search/state';
import type { SearchProps } from '../../shared/ui/search/use-search-store';
import { useTenant } from '../../shared/ui/tenant';
import { asSearchState, DEFAULT_FILTERS, readFilters } from '../../shared/ui/tiles/filters';
import type { LayoutShelf } from './use-layouts';

export interface View {
  layout: DashboardLayout;
  filters: DashboardFilters;
  /** What the layout opens with. */
  ownFilters: DashboardFilters;
  /** Without filters, it shows the layout's own. */
  show: (layout: DashboardLayout, filters?: DashboardFilters) => void;
}

/** Which layout shows, under which filters. As state and in the address, the layout's name is `scope`. */
export function useView({ layouts }: LayoutShelf, { query, timeRange, state }: SearchProps): View {
  const { emit } = useTenant();
  const [chosen, setChosen] = useState<{ state: object; over: unknown[] }>();
  const given = [query, timeRange, state];
  // What the person chose holds until the host gives something new.
  const shown = chosen?.over.every((prop, index) => prop === given[index]) ? chosen.state : state;

  function filtersOf({ layout }: DashboardLayout): DashboardFilters {
    const stored = readFilters(layout.filters, DEFAULT_FILTERS);
    return readFilters({ query, time_range: { range: timeRange } }, stored);
  }

  const { scope } = readSearchState(shown, asSearchState(DEFAULT_FILTERS));
  const layout =
    layouts.find(({ name }) => name === scope) ?? layouts.find(({ active }) => active) ?? layouts[0];
  return {
    layout,
    filters: readFilters(shown, filtersOf(layout)),
    ownFilters: filtersOf(layout),
    show(next, filters = filtersOf(next)) {
      const view = { ...readFilters(filters, filters), scope: next.name };
      setChosen({ state: view, over: given });
      emit('state', view);
    },
  };
}
