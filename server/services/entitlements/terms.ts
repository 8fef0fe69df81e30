/** What entitlements and flags come to at one moment. It is worked out on each use, so dates need no timer. */
import type { Product, Standing, StoredEntitlement } from '../../../shared/api/entitlements';
import { ADD_ONS, FEATURES, MODULES, type Feature } from '../../../shared/api/permissions';
import type { Tenant } from '../tenants';

export type Flags = Partial<Record<Feature, boolean>>;

export interface Registration {
  externalId?: string;
  entitlements: StoredEntitlement[];
}

/** Each feature is a product of the same name. */
export const PRODUCTS: Product[] = [
  ...FEATURES.map((feature) => ({ product_id: feature, features: [feature] })),
  { product_id: 'ENDPOINT_ENTERPRISE', features: ['ENDPOINT_STANDARD', 'ENTERPRISE_EDR'] },
];

export function standingOf({ status, begin_date, end_date }: StoredEntitlement, now = Date.now()): Standing {
  if (status === 'inactive') return 'INACTIVE';
  if (now < Date.parse(begin_date)) return 'SCHEDULED';
  return end_date && now > Date.parse(end_date) ? 'EXPIRED' : 'IN_FORCE';
}

function inForce({ registration }: Tenant, now: number): StoredEntitlement[] {
  return registration?.entitlements.filter((one) => standingOf(one, now) === 'IN_FORCE') ?? [];
}

/** Until it is registered, a tenant has what it came with. */
export function entitledTo(tenant: Tenant, now = Date.now()): readonly Feature[] {
  const modules = tenant.features ?? MODULES;
  if (!tenant.registration) return modules.length > 0 ? [...modules, ...ADD_ONS] : [];
  const held = inForce(tenant, now).map(({ product_id }) => product_id);
  const given = PRODUCTS.flatMap(({ product_id, features }) => (held.includes(product_id) ? features : []));
  return FEATURES.filter((feature) => given.includes(feature));
}

export function isSwitchedOn({ flags, serverFlags }: Tenant, feature: Feature): boolean {
  return flags?.[feature] ?? serverFlags?.[feature] ?? true;
}

export function promisedDays(tenant: Tenant): number {
  return Math.max(
    0,
    ...inForce(tenant, Date.now()).map(({ custom_attr }) => custom_attr.retention_days ?? 0),
  );
}
