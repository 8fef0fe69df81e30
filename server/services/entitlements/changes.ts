/** Registering, entitling and deactivating. Nothing is awaited between reading a tenant and saving it. */
import { randomUUID } from 'node:crypto';
import type { StoredEntitlement, Terms } from '../../../shared/api/entitlements';
import { DAY, isoTime } from '../../../shared/time/relative';
import type { Core } from '../../core';
import { invalid, notFound } from '../../errors';
import { checkNotLinked, refusal } from '../support/subject';
import type { Tenant } from '../tenants';
import { entitledTo, PRODUCTS, type Registration } from './terms';

function registrationOf(tenant: Tenant): Registration {
  checkNotLinked(tenant, 'entitlements');
  if (tenant.registration) return tenant.registration;
  throw refusal('NOT_REGISTERED', `Register ${tenant.name} first.`);
}

export function entitlementIn(tenant: Tenant, id: string): StoredEntitlement {
  const found = registrationOf(tenant).entitlements.find((one) => one.id === id);
  if (!found) throw notFound('The entitlement');
  return found;
}

async function put({ tenants }: Core, tenant: Tenant, entitlement: StoredEntitlement): Promise<void> {
  const registration = registrationOf(tenant);
  const others = registration.entitlements.filter(({ id }) => id !== entitlement.id);
  await tenants.save({
    ...tenant,
    registration: { ...registration, entitlements: [...others, entitlement] },
  });
}

export async function register({ tenants }: Core, tenant: Tenant, externalId?: string): Promise<void> {
  checkNotLinked(tenant, 'entitlements');
  if (tenant.registration) throw refusal('ALREADY_REGISTERED', `${tenant.name} is already registered.`);
  const now = Date.now();
  const entitlements = entitledTo(tenant).map((product_id): StoredEntitlement => ({
    id: randomUUID(),
    product_id,
    licenses: null,
    begin_date: isoTime(now - (now % DAY)),
    end_date: null,
    eval: false,
    custom_attr: {},
    status: 'active',
    origin: 'CARRIED_OVER',
  }));
  await tenants.save({ ...tenant, registration: { externalId, entitlements } });
}

const endOf = ({ end_date }: Terms): number => (end_date ? Date.parse(end_date) : Infinity);

function overlap(a: Terms, b: Terms): boolean {
  return Date.parse(a.begin_date) <= endOf(b) && Date.parse(b.begin_date) <= endOf(a);
}

/** With an entitlement that the tenant holds, it changes its terms and makes it active again. */
export async function entitle(
  core: Core,
  tenant: Tenant,
  { id, product_id }: Pick<StoredEntitlement, 'id' | 'product_id'>,
  terms: Terms,
): Promise<void> {
  const { entitlements } = registrationOf(tenant);
  const { licenses, begin_date, end_date, custom_attr } = terms;
  if (!PRODUCTS.some((product) => product.product_id === product_id))
    throw invalid(`The catalogue has no product ${product_id}.`, 'product_id');
  if (endOf(terms) < Date.parse(begin_date)) throw invalid('It cannot end before it begins.', 'end_date');
  if (terms.eval && !end_date) throw invalid('An evaluation needs an end.', 'end_date');
  if (tenant.trial === 'ENDED')
    throw refusal('TRIAL_ENDED', `The trial of ${tenant.name} has ended. Start its paid contract first.`);
  if (tenant.trial && !terms.eval)
    throw refusal('ON_TRIAL', `${tenant.name} is on trial, so it can only have evaluations.`);
  const rivals = entitlements.filter((one) => one.id !== id && one.product_id === product_id);
  if (rivals.some((one) => one.status === 'active' && overlap(one, terms))) {
    const message = `${tenant.name} already has this product on some of these days. Re-entitle that one instead.`;
    throw refusal('ALREADY_ENTITLED', message);
  }
  const kept = { licenses, begin_date, end_date, custom_attr, eval: terms.eval };
  await put(core, tenant, { id, product_id, ...kept, status: 'active', origin: 'SUPPORT' });
}

export async function deactivate(core: Core, tenant: Tenant, entitlement: StoredEntitlement): Promise<void> {
  if (entitlement.status === 'inactive')
    throw refusal('ALREADY_INACTIVE', 'This entitlement has already been deactivated.');
  await put(core, tenant, { ...entitlement, status: 'inactive' });
}
