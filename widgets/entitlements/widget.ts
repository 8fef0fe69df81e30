import type { Call } from '../../shared/api/call';
import * as api from '../../shared/api/entitlements';
import { defineWidget, type About } from '../../shared/element/widget';
import type { EntitlementsProps } from './Entitlements';

export const entitlementsWidget = defineWidget<EntitlementsProps>({
  name: 'entitlements',
  props: { view: 'string' },
  events: ['ready', 'error', 'action', 'navigate'],
  load: async () => (await import('./Entitlements')).Entitlements,
  contributes: [],
});

export const about: About = {
  summary: 'The products that a tenant is entitled to, and the features that they open.',
  props: { view: '`overview` or `catalogue`.' },
};

/** All that an embed token for this widget may call. Changes and requests are the operator's, in the console. */
export function calls(): Call[] {
  return [api.getOverview, api.listEntitlements, api.getFeatureDetails, api.getCatalog, api.listFeatures];
}
