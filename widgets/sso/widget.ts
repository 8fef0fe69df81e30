import type { Call } from '../../shared/api/call';
import * as api from '../../shared/api/sso';
import { defineWidget, type About } from '../../shared/element/widget';

export const ssoWidget = defineWidget<object>({
  name: 'sso',
  props: {},
  events: ['ready', 'error', 'action'],
  load: async () => (await import('./Sso')).Sso,
  contributes: [],
});

export const about: About = { summary: 'Single sign-on. It needs an administrator’s key.' };

/** All that an embed token for this widget may call. */
export function calls(): Call[] {
  return [
    api.getSaml,
    api.saveSaml,
    api.deleteSaml,
    api.importProvider,
    api.listSigningCertificates,
    api.listDomains,
    api.listDnsRecords,
    api.addDomain,
    api.verifyDomain,
    api.deleteDomain,
    api.setRecoveryUser,
    api.migrateToSso,
  ];
}
