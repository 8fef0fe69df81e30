import type { Call } from '../../shared/api/call';
import * as api from '../../shared/api/mssp';
import { addOverride } from '../../shared/api/reputation';
import { defineWidget, type About } from '../../shared/element/widget';
import { lookupCalls } from '../../shared/hashes/calls';
import type { MsspProps } from './Mssp';

export const msspWidget = defineWidget<MsspProps>({
  name: 'mssp',
  props: { view: 'string', query: 'string', state: 'property' },
  events: ['ready', 'error', 'select', 'state', 'action', 'navigate'],
  load: async () => (await import('./Mssp')).Mssp,
  contributes: [],
});

export const about: About = {
  summary: 'An MSSP’s tenants: the overview, the customer table and a hash search over them.',
  props: { view: '`overview`, `customers` or `hash`.' },
};

/** All that an embed token for this widget may call. Linking and delegation are for the console alone. */
export function calls(): Call[] {
  return [
    api.getOverview,
    api.markOverviewSeen,
    api.searchCustomers,
    api.facetCustomers,
    api.setCustomerNote,
    ...lookupCalls(),
    addOverride,
  ];
}
