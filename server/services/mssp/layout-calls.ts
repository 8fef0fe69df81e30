import { SEARCH_TILE, type DashboardLayout } from '../../../shared/api/dashboard';
import * as api from '../../../shared/api/published-layouts';
import { ApiError, invalid, noAccess } from '../../errors';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import type { Tenant } from '../tenants';
import { portfolioOf } from './portfolio';

/** A publication belongs to its MSSP, so it ends with the management. */
function keyOf(mssp: string, customer?: string): string {
  return JSON.stringify([mssp, customer ?? null]);
}

function customersOf(exchange: Exchange): Tenant[] {
  return portfolioOf(exchange).filter(({ parentKey }) => parentKey === exchange.tenant.key);
}

function checkCustomers(exchange: Exchange, keys: string[]): void {
  const known = new Set(customersOf(exchange).map(({ key }) => key));
  if (!keys.every((key) => known.has(key))) throw noAccess();
}

/** A query, a policy's name and a saved search come from one tenant, and could tell another customer of it. */
function forCustomers({ name, layout }: DashboardLayout): DashboardLayout {
  const criteria = { ...layout.filters.criteria };
  delete criteria.device_policy;
  const items = layout.items.filter(({ i }) => !i.startsWith(SEARCH_TILE));
  if (items.length === 0) throw invalid('The layout has no tile that customers could see. Add one first.');
  return {
    name,
    active: false,
    layout: { ...layout, items, filters: { ...layout.filters, query: '', criteria } },
  };
}

export const publishedLayoutHandlers: Handler[] = [
  answer(api.getPublishedLayout, ({ core: { publishedLayouts }, tenant: { key, parentKey } }) => ({
    layout: parentKey
      ? (publishedLayouts.get(keyOf(parentKey, key)) ?? publishedLayouts.get(keyOf(parentKey)))
      : undefined,
  })),

  answer(api.listPublications, (exchange) => {
    const nameFor = (customer?: string): string | undefined =>
      exchange.core.publishedLayouts.get(keyOf(exchange.tenant.key, customer))?.name;
    return {
      for_all: nameFor(),
      customers: customersOf(exchange).map(({ key, name }) => ({
        org_key: key,
        name,
        layout_name: nameFor(key),
      })),
    };
  }),

  answer(api.publishLayout, async (exchange) => {
    const { core, tenant, body } = exchange;
    if (tenant.parentKey)
      throw new ApiError(
        409,
        'ALREADY_MANAGED',
        `${tenant.name} is managed by an MSSP, so it has no customers.`,
      );
    checkCustomers(exchange, body.customers ?? []);
    const layout = forCustomers(body.layout);
    const keys = body.customers?.map((customer) => keyOf(tenant.key, customer)) ?? [keyOf(tenant.key)];
    await Promise.all(keys.map((key) => core.publishedLayouts.put(key, layout)));
  }),

  answer(api.withdrawLayout, async (exchange) => {
    const { core, tenant, query } = exchange;
    if (query.customer !== undefined) checkCustomers(exchange, [query.customer]);
    await core.publishedLayouts.remove(keyOf(tenant.key, query.customer));
  }),
];
