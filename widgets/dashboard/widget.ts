import type { Call } from '../../shared/api/call';
import { exportTiles, getVisitorLayouts, saveVisitorLayouts } from '../../shared/api/dashboard';
import { listPolicies } from '../../shared/api/policies';
import { defineWidget, type About } from '../../shared/element/widget';
import { getPublishedLayout } from '../../shared/api/published-layouts';
import type { SearchProps } from '../../shared/ui/search/use-search-store';
import { tileCalls } from '../../shared/ui/tiles/calls';

export const dashboardWidget = defineWidget<SearchProps>({
  name: 'dashboard',
  props: { query: 'string', timeRange: 'range', state: 'property' },
  events: ['ready', 'error', 'state', 'action', 'navigate'],
  load: async () => (await import('./Dashboard')).Dashboard,
  contributes: [],
});

export const about: About = { summary: 'Tiles that each person arranges.' };

/** All that an embed token for this widget may call. */
export function calls(): Call[] {
  return [
    ...tileCalls(),
    getVisitorLayouts,
    saveVisitorLayouts,
    getPublishedLayout,
    exportTiles,
    listPolicies,
  ];
}
