import type { Call } from '../../shared/api/call';
import { addOverride, deleteOverrides } from '../../shared/api/reputation';
import { defineWidget, type About } from '../../shared/element/widget';
import { lookupCalls } from '../../shared/hashes/calls';
import type { HashProps } from './Hash';

export const hashWidget = defineWidget<HashProps>({
  name: 'hash',
  props: { hash: 'string', orgs: 'string' },
  events: ['ready', 'error', 'action', 'navigate'],
  load: async () => (await import('./Hash')).Hash,
  contributes: [],
});

export const about: About = {
  summary: 'The verdict on a hash, and where it was seen.',
  props: { hash: 'A SHA-256, SHA-1 or MD5.', orgs: 'Further tenants to ask, each with a token of its own.' },
};

/** All that an embed token for this widget may call. */
export function calls(): Call[] {
  return [...lookupCalls(), addOverride, deleteOverrides];
}
