/** Finding, creating and editing organisations, their contracts and their MSSPs. */
import { randomBytes } from 'node:crypto';
import type { StoredEntitlement } from '../../../shared/api/entitlements';
import * as api from '../../../shared/api/support-orgs';
import type { Core } from '../../core';
import { invalid, notFound } from '../../errors';
import { rightsIn } from '../../gateway/authorize';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import { checkCanManage, checkUnmanaged, noteInTrail, release } from '../mssp/delegation-calls';
import type { Tenant } from '../tenants';
import { isBuiltIn } from './deprovision';
import { checkNotLinked, refusal, subjectOf } from './subject';

function organisationOf(tenant: Tenant): api.Organisation {
  const { id, key, name, domain, kind, trial, deprovisioning } = tenant;
  const status = deprovisioning ? 'DEPROVISIONING' : trial === 'ENDED' ? 'TRIAL_ENDED' : 'ACTIVE';
  return {
    org_id: id,
    org_key: key,
    name,
    domain,
    kind,
    mode: trial ? 'TRIAL' : 'PAID',
    status,
    is_built_in: isBuiltIn(tenant),
  };
}

function checkDomainIsFree({ tenants }: Core, domain: string, ownKey?: string): void {
  const holder = tenants.all().find((one) => one.domain === domain && one.key !== ownKey);
  if (holder)
    throw refusal('DUPLICATE_DOMAIN', `${domain} is already registered, to ${holder.name}.`, 'domain');
}

/** Changes the contract and every active evaluation together. */
async function leaveTrial(
  exchange: Exchange,
  trial: Tenant['trial'],
  change: Partial<StoredEntitlement>,
): Promise<api.Organisation> {
  const tenant = subjectOf(exchange);
  checkNotLinked(tenant, 'contract');
  if (!tenant.trial || tenant.trial === trial)
    throw refusal('NOT_ON_TRIAL', `${tenant.name} is not on trial.`);
  const registration = tenant.registration && {
    ...tenant.registration,
    entitlements: tenant.registration.entitlements.map((one) =>
      one.eval && one.status === 'active' ? { ...one, ...change } : one,
    ),
  };
  return organisationOf(await exchange.core.tenants.save({ ...tenant, trial, registration }));
}

export const orgHandlers: Handler[] = [
  answer(api.searchOrgs, ({ core, query }) => {
    const { q = '', org_mode, org_status, fromRow = 1, maxRows = api.MAX_ORG_ROWS } = query;
    const found = core.tenants
      .all()
      .map(organisationOf)
      .filter(({ mode, status }) => (org_mode ?? mode) === mode && (org_status ?? status) === status)
      .filter(({ name, org_key, org_id, domain }) =>
        [name, org_key, org_id, domain].join('\n').toLowerCase().includes(q.trim().toLowerCase()),
      );
    return { organizations: found.slice(Math.max(fromRow - 1, 0)).slice(0, maxRows), numHits: found.length };
  }),

  answer(api.createOrg, async ({ core, body, noteForAudit }) => {
    const { domain, name = domain, org_key: key = randomBytes(4).toString('hex').toUpperCase() } = body;
    checkDomainIsFree(core, domain);
    core.tenants.checkIsNew(key, 'org');
    const tenant = await core.tenants.save({
      key,
      name,
      domain,
      kind: 'local',
      features: [],
      trial: 'RUNNING',
    });
    noteForAudit({ org: key });
    return organisationOf(tenant);
  }),

  answer(api.updateOrg, async (exchange) => {
    const tenant = subjectOf(exchange);
    const { domain, name = tenant.name } = exchange.body;
    checkDomainIsFree(exchange.core, domain, tenant.key);
    return organisationOf(await exchange.core.tenants.save({ ...tenant, domain, name }));
  }),

  answer(api.getIdentity, ({ core, caller, tenant }) => {
    const manager = core.tenants.get(tenant.parentKey ?? '');
    return {
      ...organisationOf(tenant),
      manager: manager && rightsIn(caller, manager.key) && { org_id: manager.id, name: manager.name },
      customers: core.tenants.customersOf(tenant.key).length,
      people: core.users.at(tenant.key).length,
      api_keys: core.apiKeys.at(tenant.key).length,
    };
  }),

  answer(api.startPaid, (exchange) => leaveTrial(exchange, undefined, { eval: false })),
  answer(api.endTrial, (exchange) => leaveTrial(exchange, 'ENDED', { status: 'inactive' })),

  answer(api.listManagers, ({ core: { tenants } }) => ({
    organizations: tenants
      .all()
      .filter(({ parentKey, deprovisioning }) => !parentKey && !deprovisioning)
      .map((one) => ({
        ...organisationOf(one),
        customer_keys: tenants.customersOf(one.key).map(({ key }) => key),
      })),
  })),

  answer(api.delegateOrg, async (exchange) => {
    const { core, params } = exchange;
    const tenant = subjectOf(exchange);
    const manager = core.tenants.byId(Number(params.msspId));
    if (!manager) throw notFound('The MSSP');
    if (manager.key === tenant.key) throw invalid('A tenant cannot manage itself.', 'msspId');
    checkCanManage(manager);
    checkUnmanaged(core, tenant);
    exchange.noteForAudit({ words: `Delegated this tenant to ${manager.name}` });
    await core.tenants.save({ ...tenant, parentKey: manager.key });
    await noteInTrail(exchange, manager.key, `This tenant now manages ${tenant.name}`);
  }),

  answer(api.undelegateOrg, async (exchange) => {
    const tenant = subjectOf(exchange);
    const manager = exchange.core.tenants.byId(Number(exchange.params.msspId));
    if (!manager || manager.key !== tenant.parentKey)
      throw refusal('NOT_MANAGED', `That MSSP does not manage ${tenant.name}.`);
    exchange.noteForAudit({ words: `Ended the delegation of this tenant to ${manager.name}` });
    await release(exchange, tenant, manager.key);
  }),
];
