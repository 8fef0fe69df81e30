/** Feature flags. One can withhold what a tenant is entitled to, and never give it more. */
import { FEATURES } from '../../../shared/api/permissions';
import * as api from '../../../shared/api/support-orgs';
import { answer, type Handler } from '../../gateway/exchange';
import type { Flags } from '../entitlements/terms';
import { subjectOf } from './subject';

function listed(flags: Flags | undefined, otherwise: true | null): { uifeatureData: api.Flag[] } {
  return {
    uifeatureData: FEATURES.map((featureName) => ({
      featureName,
      enabled: flags?.[featureName] ?? otherwise,
    })),
  };
}

function changed(flags: Flags | undefined, changes: api.Flag[]): Flags {
  const given = changes.map(({ featureName, enabled }) => [featureName, enabled ?? undefined] as const);
  return { ...flags, ...Object.fromEntries(given) };
}

export const flagHandlers: Handler[] = [
  answer(api.getServerFlags, ({ core }) => listed(core.tenants.serverFlags, true)),

  answer(api.setServerFlags, async ({ core: { tenants }, body }) =>
    listed(await tenants.setServerFlags(changed(tenants.serverFlags, body.uifeatureData)), true),
  ),

  answer(api.getOrgFlags, (exchange) => listed(subjectOf(exchange).flags, null)),

  answer(api.setOrgFlags, async (exchange) => {
    const tenant = subjectOf(exchange);
    const flags = changed(tenant.flags, exchange.body.uifeatureData);
    await exchange.core.tenants.save({ ...tenant, flags });
    return listed(flags, null);
  }),
];
