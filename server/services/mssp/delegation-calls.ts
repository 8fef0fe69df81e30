/** A tenant hands itself to an MSSP by giving it a token. */
import * as api from '../../../shared/api/mssp';
import { ROLES } from '../../../shared/api/permissions';
import { DAY, isoTime } from '../../../shared/time/relative';
import type { Core } from '../../core';
import { ApiError, invalid } from '../../errors';
import { rightsIn } from '../../gateway/authorize';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import { beyondRights, lackedBy } from '../access/ceiling';
import { putOutAll } from '../access/guests';
import { digest, hasDigest, randomSecret } from '../secrets';
import { summaryOf } from '../tenant-calls';
import type { Tenant } from '../tenants';

const TOKEN_LIFETIME = DAY;

export interface ManagementToken {
  digest: string;
  expiresAt: number;
}

function matching(tenants: Tenant[], typed = ''): Tenant[] {
  const text = typed.trim().toLowerCase();
  return tenants
    .filter(({ name, key }) => `${name}\n${key}`.toLowerCase().includes(text))
    .sort((a, b) => a.name.localeCompare(b.name));
}

function conflict(code: string, message: string): ApiError {
  return new ApiError(409, code, message);
}

export function checkCanManage({ name, parentKey, deprovisioning }: Tenant): void {
  if (parentKey)
    throw conflict('ALREADY_MANAGED', `${name} is managed by an MSSP, so it cannot manage others.`);
  if (deprovisioning)
    throw conflict('DEPROVISIONING', `${name} is being deprovisioned, so it cannot manage others.`);
}

export function checkUnmanaged({ tenants }: Core, { key, name, parentKey }: Tenant): void {
  if (parentKey) throw conflict('ALREADY_MANAGED', `${name} is already managed by an MSSP.`);
  if (tenants.customersOf(key).length > 0)
    throw conflict('MANAGES_OTHERS', `${name} manages other tenants, so it cannot be managed itself.`);
}

/** The operator linked the others, perhaps with the MSSP's own key, so only the operator can part them from it. */
function mayEnd({ caller, tenant }: Exchange): boolean {
  return caller.isOperator || tenant.isDelegated === true;
}

/** The other tenant's own trail says what happened to it. */
export function noteInTrail({ core, caller, ip }: Exchange, org: string, description: string): Promise<void> {
  return core.auditTrail.record(org, {
    actor: caller.name,
    actor_ip: ip,
    description,
    request_url: '',
    flagged: false,
  });
}

export async function release(exchange: Exchange, tenant: Tenant, managerKey: string): Promise<void> {
  const { core, caller } = exchange;
  await Promise.all([
    putOutAll(core, tenant.key, managerKey, caller.name),
    core.tenants.save({ ...tenant, parentKey: undefined, isDelegated: undefined }),
  ]);
  await noteInTrail(exchange, managerKey, `${tenant.name} is no longer managed by this tenant`);
}

export const delegationHandlers: Handler[] = [
  answer(
    api.findSwitchable,
    ({ core, caller, query: { q, fromRow = 1, maxRows = api.MAX_SWITCHABLE_ROWS } }) => {
      const found = matching(
        core.tenants.all().filter(({ key }) => rightsIn(caller, key)),
        q,
      );
      const page = found.slice(Math.max(fromRow - 1, 0)).slice(0, maxRows);
      return { organizations: page.map((tenant) => summaryOf(tenant, caller)), numHits: found.length };
    },
  ),

  answer(api.listDelegations, (exchange) => {
    const { core, caller, tenant, query } = exchange;
    const found = matching(core.tenants.customersOf(tenant.key), query.q);
    const manager = core.tenants.get(tenant.parentKey ?? '');
    return {
      organizations: found.map((customer) => summaryOf(customer, caller)),
      numHits: found.length,
      manager: manager && { name: manager.name, may_end: mayEnd(exchange) },
    };
  }),

  answer(api.makeManagementToken, async ({ core, caller, tenant }) => {
    // The MSSP's staff may hold any role in its customers, so this gives away everything.
    const lacked = lackedBy(caller, tenant.key, ROLES.admin);
    if (lacked) throw beyondRights(`An MSSP can do all that an administrator can, and you lack ${lacked}.`);
    if (lackedBy(caller, tenant.key, ROLES.admin, Infinity))
      throw beyondRights('An MSSP’s access has no end, and yours has.');
    checkUnmanaged(core, tenant);
    const [token, expiresAt] = [randomSecret(), Date.now() + TOKEN_LIFETIME];
    await core.managementTokens.put(tenant.key, { digest: digest(token), expiresAt });
    return { token, expires_at: isoTime(expiresAt) };
  }),

  answer(api.takeOverTenant, async (exchange) => {
    const { core, caller, tenant, body } = exchange;
    checkCanManage(tenant);
    const target = core.tenants.get(body.targetOrgKey);
    const held = core.managementTokens.get(body.targetOrgKey);
    // The same for a tenant that does not exist, so that nobody learns which do.
    if (!target || !held || held.expiresAt <= Date.now() || !hasDigest(body.token, held.digest))
      throw invalid('That is not a current token of that tenant. A token works once, within a day.', 'token');
    if (target.key === tenant.key) throw invalid('A tenant cannot manage itself.', 'targetOrgKey');
    checkUnmanaged(core, target);
    const [, managed] = await Promise.all([
      core.managementTokens.remove(target.key),
      core.tenants.save({ ...target, parentKey: tenant.key, isDelegated: true }),
    ]);
    await noteInTrail(exchange, target.key, `${tenant.name} now manages this tenant`);
    return summaryOf(managed, caller);
  }),

  answer(api.endManagement, async (exchange) => {
    const { core } = exchange;
    const tenant = core.tenants.get(exchange.tenant.key);
    if (!tenant?.parentKey) throw conflict('NOT_MANAGED', 'No MSSP manages this tenant.');
    if (!mayEnd(exchange))
      throw new ApiError(
        403,
        'NEEDS_OPERATOR',
        'The operator placed this tenant with its MSSP, so only they can end that.',
      );
    await release(exchange, tenant, tenant.parentKey);
  }),
];
