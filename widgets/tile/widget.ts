import type { Call } from '../../shared/api/call';
import { defineWidget } from '../../shared/element/widget';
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

/** All that an embed token for this widget may call. */
export function calls(): Call[] {
  return tileCalls();
}
