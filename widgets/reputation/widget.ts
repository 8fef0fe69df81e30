import type { Call } from '../../shared/api/call';
import * as api from '../../shared/api/reputation';
import { defineWidget, type About } from '../../shared/element/widget';
import { lookupCalls } from '../../shared/hashes/calls';
import type { ReputationProps } from './Reputation';

const permission = 'org.reputations:CREATE';

export const reputationWidget = defineWidget<ReputationProps>({
  name: 'reputation',
  props: { query: 'string', state: 'property' },
  events: ['ready', 'error', 'select', 'state', 'action', 'navigate'],
  load: async () => (await import('./Reputation')).Reputation,
  contributes: [
    { slot: 'hash.actions', permission, load: async () => (await import('./Offers')).OverrideItems },
    { slot: 'hash.buttons', permission, load: async () => (await import('./Offers')).OverrideButtons },
  ],
});

export const about: About = {
  summary: 'Bans and approvals. With it in the token, alerts, trees and files offer Ban and Approve.',
};

/** All that an embed token for this widget may call. */
export function calls(): Call[] {
  return [
    ...lookupCalls(),
    api.addOverride,
    api.deleteOverrides,
    api.exportOverrides,
    api.trustCertificates,
    api.uploadOverrides,
    api.listUploads,
    api.getAutoLevels,
    api.setAutoLevels,
    api.submitKnownBad,
    api.getCacheStatus,
    api.flushCache,
  ];
}
