import * as api from '../../../shared/api/branding';
import { ApiError, invalid } from '../../errors';
import { rightsIn } from '../../gateway/authorize';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';

function mayEdit({ caller, tenant }: Exchange): boolean {
  const keeper = tenant.parentKey ?? tenant.key;
  return rightsIn(caller, keeper)?.permissions.includes('merlon.branding:UPDATE') ?? false;
}

function brandingOf(exchange: Exchange): api.Branding {
  const { core, tenant } = exchange;
  const { settings, hosts, version } = core.brands.ownOf(tenant);
  const inherited = core.brands.inheritedBy(tenant)?.settings;
  return { settings, hosts, version, inherited, may_edit: mayEdit(exchange) };
}

/** Whoever could claim a name could dress up another's sign-in page, and learn which names are taken. */
function checkHosts({ core, caller, tenant }: Exchange, hosts: string[]): void {
  if (hosts.join() === core.brands.ownOf(tenant).hosts.join()) return;
  if (caller.kind === 'embed' || !caller.isOperator)
    throw new ApiError(403, 'NEEDS_OPERATOR', 'Only the server’s operator may change host names.');
  for (const host of hosts) {
    const holder = core.brands.tenantAt(host);
    if (holder && holder.key !== tenant.key) throw invalid(`${holder.name} already has ${host}.`, 'hosts');
  }
}

export const brandHandlers: Handler[] = [
  answer(api.getBranding, brandingOf),

  answer(api.saveBranding, async (exchange) => {
    const { core, tenant, body } = exchange;
    if (!mayEdit(exchange))
      throw new ApiError(
        403,
        'NOT_ITS_MANAGER',
        'Only the MSSP that manages this tenant may change its brand.',
      );
    const before = core.brands.ownOf(tenant);
    if (body.version !== before.version)
      throw new ApiError(409, 'CHANGED_MEANWHILE', 'Someone else has saved this brand since you opened it.');
    const hosts = [...new Set(body.hosts ?? before.hosts)];
    checkHosts(exchange, hosts);
    await core.brands.save(tenant, body.settings, hosts);
    return brandingOf(exchange);
  }),

  answer(api.getHostBrand, ({ core, query }) => {
    const tenant = core.brands.tenantAt(query.host);
    return { brand: tenant && core.brands.wornBy(tenant) };
  }),
];
