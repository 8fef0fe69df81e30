/** The table of tenants, and the notes that their managers keep on them. */
import * as api from '../../../shared/api/mssp';
import { MODULES } from '../../../shared/api/permissions';
import { CUSTOMER_FIELDS } from '../../../shared/query/customer-fields';
import { isoTime } from '../../../shared/time/relative';
import { ApiError, noAccess } from '../../errors';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import { Collection } from '../../store/collection';
import { sql } from '../../store/sql';
import { summaryOf } from '../tenant-calls';
import { featuresOf, type Tenant } from '../tenants';
import { holds, portfolioOf } from './portfolio';

export type CustomerNote = NonNullable<api.Customer['note']>;

const ROW = `[{"key":"VARCHAR","name":"VARCHAR","note":"VARCHAR","manager":"VARCHAR","kind":"VARCHAR",
  "sync":"VARCHAR","feature":["VARCHAR"]}]`;

/** A note belongs to the manager that wrote it, so it does not pass to the next. */
function noteKeyOf({ key, parentKey }: Tenant): string {
  return JSON.stringify([parentKey ?? null, key]);
}

/** Only the operator keeps notes on a tenant that nobody manages. */
function mayNote(exchange: Exchange, { parentKey }: Tenant, verb: 'READ' | 'UPDATE'): boolean {
  const { caller } = exchange;
  if (parentKey) return holds(exchange, parentKey, `merlon.tenants:${verb}`);
  return caller.isOperator;
}

function customersOf(exchange: Exchange): Map<string, api.Customer> {
  const { core, caller } = exchange;
  const customers = portfolioOf(exchange).map((tenant): [string, api.Customer] => {
    const summary = summaryOf(tenant, caller);
    const customer = {
      ...summary,
      parent_name: core.tenants.get(summary.parent_org_key ?? '')?.name,
      sync: core.mirror.syncOf(tenant),
      features: MODULES.filter((name) => featuresOf(tenant).includes(name)),
      note: mayNote(exchange, tenant, 'READ') ? core.customerNotes.get(noteKeyOf(tenant)) : undefined,
      may_note: mayNote(exchange, tenant, 'UPDATE'),
    };
    return [tenant.key, customer];
  });
  return new Map(customers);
}

/** Only what the caller may see goes in, so no search or count can tell of anything else. */
function searchable(
  { core, tenant }: Exchange,
  customers: Map<string, api.Customer>,
): Collection<{ key: string }> {
  const rows = [...customers.values()].map(({ org_key, name, note, parent_name, kind, sync, features }) => {
    return {
      key: org_key,
      name,
      note: note?.text,
      manager: parent_name,
      kind,
      sync: sync.state,
      feature: features,
    };
  });
  const json = JSON.stringify(rows, (_, value: unknown) =>
    typeof value === 'string' ? value.toWellFormed() : value,
  );
  return new Collection(
    core.database,
    {
      source: sql`(SELECT ${tenant.key} AS org_key, one.* FROM (SELECT unnest(from_json(${json}, ${ROW})) AS one))`,
      columns: 'key',
      key: 'key',
      firstRow: 0,
      fields: CUSTOMER_FIELDS,
      placeOf: (field) => ({
        expressions: [field === 'org_key' ? 'key' : field],
        isList: field === 'feature',
      }),
      sortsBy: { name: 'lower(name)' },
      freeText: { expressions: ['name', 'key', 'note'] },
      timeField: 'name',
    },
    tenant.key,
  );
}

export const customerHandlers: Handler[] = [
  answer(api.searchCustomers, async (exchange) => {
    const customers = customersOf(exchange);
    const { results, num_found } = await searchable(exchange, customers).search(exchange.body);
    return { results: results.flatMap(({ key }) => customers.get(key) ?? []), num_found };
  }),

  answer(api.facetCustomers, async (exchange) => ({
    results: (await searchable(exchange, customersOf(exchange)).facets(exchange.body)).facets,
  })),

  answer(api.setCustomerNote, async (exchange) => {
    const { core, caller, params, body } = exchange;
    const customer = portfolioOf(exchange).find(({ key }) => key === params.customerKey);
    if (!customer) throw noAccess();
    if (!mayNote(exchange, customer, 'UPDATE'))
      throw new ApiError(403, 'NOT_ITS_MANAGER', 'Only those who manage a tenant keep notes on it.');
    // The request goes into the trail of the tenant that it is made in, which no other customer's may be.
    const keeper = customer.parentKey ?? customer.key;
    if (exchange.tenant.key !== keeper)
      throw new ApiError(409, 'NOT_ITS_MANAGER', `Make this call in ${keeper}.`);
    const key = noteKeyOf(customer);
    if (body.note === '') await core.customerNotes.remove(key);
    else await core.customerNotes.put(key, { text: body.note, by: caller.name, time: isoTime(Date.now()) });
  }),
];
