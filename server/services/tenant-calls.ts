import { mintEmbedToken } from '../../shared/api/embed';
import { FEATURES } from '../../shared/api/permissions';
import {
  addLocalTenant,
  ASSET_GROUPS_FLAG,
  getContext,
  getFeatureFlags,
  listTenants,
  type TenantSummary,
} from '../../shared/api/tenants';
import { isoTime } from '../../shared/time/relative';
import { ApiError, noAccess } from '../errors';
import { rightsIn } from '../gateway/authorize';
import type { Caller } from '../gateway/callers';
import { signEmbedToken } from '../gateway/embed-tokens';
import { answer, type Handler } from '../gateway/exchange';
import { usesSensorGroups } from '../store/groups/sensor-groups';
import { featuresOf, type Tenant } from './tenants';
import { frameIdOf } from './frame-calls';

export function summaryOf(tenant: Tenant, caller: Caller): TenantSummary {
  const { key, id, name, kind, parentKey, link } = tenant;
  const parent = parentKey && rightsIn(caller, parentKey) ? parentKey : undefined;
  return { org_key: key, org_id: id, name, kind, parent_org_key: parent, vendor_url: link?.url };
}

export const tenantHandlers: Handler[] = [
  answer(getContext, ({ core, tenant, caller, rights }) => ({
    tenant: summaryOf(tenant, caller),
    rights,
    actor: {
      id: caller.id,
      name: caller.name,
      isOperator: (caller.kind === 'session' && caller.isOperator) || undefined,
    },
    ...(caller.kind === 'embed' && { widgets: caller.claims.widgets, device_ids: caller.claims.device_ids }),
    brand: core.brands.wornBy(tenant),
    frame_id: caller.kind === 'embed' ? undefined : frameIdOf(core, tenant.key),
    read_only_mode: core.settings.readOnly,
    server_time: isoTime(Date.now()),
  })),

  answer(listTenants, ({ core, caller }) => {
    const granted = core.tenants.all().filter((tenant) => rightsIn(caller, tenant.key));
    return { results: granted.map((tenant) => summaryOf(tenant, caller)) };
  }),

  answer(addLocalTenant, async ({ core, caller, body: { org_key: key, name } }) => {
    core.tenants.checkIsNew(key, 'org');
    return summaryOf(await core.tenants.save({ key, name, kind: 'local' }), caller);
  }),

  answer(getFeatureFlags, async ({ core, tenant }) => ({
    uifeatureData: [
      ...FEATURES.map((featureName) => ({ featureName, enabled: featuresOf(tenant).includes(featureName) })),
      {
        featureName: ASSET_GROUPS_FLAG,
        enabled: !(await usesSensorGroups(core.database, tenant.key)),
      },
    ],
  })),

  answer(mintEmbedToken, ({ core, caller, body }) => {
    if (caller.kind !== 'key')
      throw new ApiError(403, 'NEEDS_API_KEY', 'Only an API key can mint embed tokens.');
    if (!core.tenants.get(body.org) || !rightsIn(caller, body.org)) throw noAccess();
    return signEmbedToken(core, caller.key, body);
  }),
];
