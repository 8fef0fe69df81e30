/** The demo tenants' entitlements. Those in force have no end, so that an old demo loses nothing. */
import type { StoredEntitlement } from '../../../shared/api/entitlements';
import { ADD_ONS } from '../../../shared/api/permissions';
import { DAY, isoTime } from '../../../shared/time/relative';
import type { Core } from '../../core';
import { keep } from '../../services/entitlements/executions';
import type { Tenant } from '../../services/tenants';
import { hexOf } from '../chance';
import { DEMO_TENANTS, TAILSPIN, type Customer } from '../customers';

const REQUESTER = 'support@merlon.example';

function entitlementsOf(customer: Customer, now: number): StoredEntitlement[] {
  const daysAgo = (days: number): number => now - (now % DAY) - days * DAY;
  const devices = customer.groups.reduce((sum, { count }) => sum + count, 0);
  const of = (product_id: string, age: number): StoredEntitlement => ({
    id: hexOf(`entitlement ${customer.key} ${product_id}`, 32),
    product_id,
    licenses: Math.ceil(devices / 50) * 75,
    begin_date: isoTime(daysAgo(age)),
    end_date: null,
    eval: false,
    custom_attr: {},
    status: 'active',
    origin: 'SUPPORT',
  });
  const age = 420 - DEMO_TENANTS.indexOf(customer) * 47;
  const held = [...customer.features, ...ADD_ONS].map((feature, index) => of(feature, age - index * 24));
  const lapsed = { ...of('ENTERPRISE_EDR', 75), eval: true, end_date: isoTime(daysAgo(45) - 1) };
  return customer === TAILSPIN ? [...held, lapsed] : held;
}

export function demoContractOf(customer: Customer, now: number): Pick<Tenant, 'domain' | 'registration'> {
  const externalId = `C-${40210 + DEMO_TENANTS.indexOf(customer) * 137}`;
  return {
    domain: `${customer.domain}.example`,
    registration: { externalId, entitlements: entitlementsOf(customer, now) },
  };
}

export async function addDemoRequests(core: Core, now: number): Promise<void> {
  for (const customer of DEMO_TENANTS) {
    for (const { id, product_id, begin_date } of entitlementsOf(customer, now)) {
      await keep(core, {
        id,
        org_key: customer.key,
        org_name: customer.name,
        operation: 'entitle',
        product_id,
        status: 'SUCCEEDED',
        requested_by: REQUESTER,
        create_time: isoTime(Date.parse(begin_date) - (parseInt(id.slice(0, 6), 16) % DAY) - DAY / 3),
      });
    }
  }
}
