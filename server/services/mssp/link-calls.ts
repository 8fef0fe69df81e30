/** Linking from the console. */
import { ALL_CALLS } from '../../../shared/api/all-calls';
import { callId, type Call } from '../../../shared/api/call';
import { ACTION_TYPES, actOnDevices } from '../../../shared/api/device-actions';
import * as api from '../../../shared/api/links';
import { MODULES, type Permission } from '../../../shared/api/permissions';
import { WIDGET_CALLS } from '../../../shared/api/widget-calls.generated';
import { ApiError, invalid, notFound } from '../../errors';
import { tenantHandle } from '../../gateway/admit';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import { probeLicensing } from '../../linked/licensing';
import { linkTenant, tryRights, type LinkOutcome } from '../../linked/link-tenant';
import { summaryOf } from '../tenant-calls';
import type { Tenant } from '../tenants';

function linked({ core }: Exchange, key: string): Tenant {
  const tenant = core.tenants.get(key);
  if (tenant?.kind !== 'linked') throw notFound(`The linked tenant ${key}`);
  return tenant;
}

async function report(exchange: Exchange, key: string, outcome: LinkOutcome): Promise<api.LinkReport> {
  const { core, caller } = exchange;
  const licensing = await probeLicensing(tenantHandle(core, linked(exchange, key)));
  const features = MODULES.filter((feature) => licensing[feature] !== 'NO');
  const tenant = await core.tenants.save({ ...linked(exchange, key), features });
  core.mirror.wake(key, { withHealth: true });
  return { tenant: summaryOf(tenant, caller), ...outcome, licensing };
}

function rightsFor(call: Call): Permission[] {
  const byBody =
    call === actOnDevices
      ? ACTION_TYPES.flatMap((action_type) => call.bodyPermissions?.({ action_type }) ?? [])
      : [];
  const rights = call.home === 'tenant' && call.permission ? [call.permission, ...byBody] : [];
  return rights.filter((right) => !right.startsWith('merlon.'));
}

export const linkHandlers: Handler[] = [
  answer(api.addLink, async (exchange) => {
    const { tenants } = exchange.core;
    const { org_key: org, parent_org_key: parentKey, name, url, token } = exchange.body;
    tenants.checkIsNew(org, 'org_key');
    const parent = tenants.get(parentKey ?? '');
    if (parentKey && (!parent || parent.parentKey || parent.deprovisioning))
      throw invalid(`${parentKey} is not a tenant that can manage others.`, 'parent_org_key');
    return report(
      exchange,
      org,
      await linkTenant(exchange.core, { org, name, url, token }, { parentKey, isFromConsole: true }),
    );
  }),

  answer(api.rekeyLink, async (exchange) => {
    const { key: org } = linked(exchange, exchange.params.tenantKey);
    return report(
      exchange,
      org,
      await linkTenant(exchange.core, { org, ...exchange.body }, { isFromConsole: true }),
    );
  }),

  answer(api.testLink, async (exchange) => {
    const tenant = linked(exchange, exchange.params.tenantKey);
    return report(exchange, tenant.key, await tryRights(exchange.core, tenant));
  }),

  answer(api.removeLink, async (exchange) => {
    const { tenants, mirror } = exchange.core;
    const tenant = linked(exchange, exchange.params.tenantKey);
    if (tenants.customersOf(tenant.key).length > 0)
      throw new ApiError(409, 'MANAGES_OTHERS', `${tenant.name} still manages other tenants.`);
    if (tenant.deprovisioning)
      throw new ApiError(409, 'DEPROVISIONING', `Cancel the deprovisioning of ${tenant.name} first.`);
    // In this order, a crash between the two leaves a tenant that is mirrored again, not alerts that nobody owns.
    await mirror.forget(tenant.key);
    await tenants.unlink(tenant);
  }),

  answer(api.listVendorRights, () => {
    const calls = new Map(ALL_CALLS.map((call) => [callId(call), call]));
    const results = Object.entries(WIDGET_CALLS).map(([widget, ids]) => ({
      widget,
      rights: [...new Set(ids.flatMap((id) => calls.get(id) ?? []).flatMap(rightsFor))].sort(),
    }));
    return { results: results.filter(({ rights }) => rights.length > 0) };
  }),
];
