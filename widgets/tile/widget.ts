import type { Call } from '../../shared/api/call';
import { defineWidget, type About } from '../../shared/element/widget';
import { tileCalls } from '../../shared/ui/tiles/calls';
import type { TileProps } from './Tile';

export const tileWidget = defineWidget<TileProps>({
  name: 'tile',
  props: { kind: 'string', search: 'string', query: 'string', timeRange: 'range', minimumSeverity: 'string' },
  events: ['ready', 'error', 'navigate'],
  height: 300,
  load: async () => (await import('./Tile')).Tile,
  contributes: [],
});

export const about: About = {
  summary: 'One tile of the dashboard.',
  props: {
    kind: 'Which tile, such as `alert-counts`, `alert-trend` or `endpoint-health`.',
    search: 'For the kind `search`: a saved search’s id or name.',
    query: 'Narrows the alerts that it counts.',
    minimumSeverity: 'From 1 to 10.',
  },
  example: { kind: 'alert-counts' },
};

/** All that an embed token for this widget may call. */
export function calls(): Call[] {
  return tileCalls();
}
