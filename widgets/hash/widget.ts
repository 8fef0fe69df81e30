import type { Call } from '../../shared/api/call';
import { addOverride, deleteOverrides } from '../../shared/api/reputation';
import { defineWidget } from '../../shared/element/widget';
import { lookupCalls } from '../../shared/hashes/calls';
import type { HashProps } from './Hash';

export const hashWidget = defineWidget<HashProps>({
  name: 'hash',
  props: { hash: 'string', orgs: 'string' },
  events: ['ready', 'error', 'action', 'navigate'],
  load: async () => (await import('./Hash')).Hash,
  contributes: [],
});

/** All that an embed token for this widget may call. */
export function calls(): Call[] {
  return [...lookupCalls(), addOverride, deleteOverrides];
}
