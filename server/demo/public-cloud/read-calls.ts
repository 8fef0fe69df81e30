/** Simulates the vendor's lists of cloud accounts. */
import * as api from '../../../shared/api/public-cloud';
import type { SearchFilter } from '../../../shared/api/search';
import type { Condition } from '../../../shared/api/vulnerabilities';
import { ACCOUNT_ERRORS } from '../../../shared/cloud/rules';
import { isoTime } from '../../../shared/time/relative';
import { invalid, notFound } from '../../errors';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import { matching, paged, type Fields } from '../sift';
import { detailsOf, externalIdOf, refusalOf } from './clouds';
import { countsByRegion } from './machines';
import { accountsOf, onboardedIn, shown, statusOf, type Held } from './state';

type InTenant = Pick<Exchange, 'core' | 'tenant'>;
type OfAccount = { provider: string; accountId: string };

const SEARCHED = [
  'name',
  'cloud_provider_account_id',
  'owner_name',
  'owner_email',
  'parent_account_id',
] as const;
const OTHERS = [
  'cloud_provider',
  'environment',
  'account_type',
  'status',
  'is_onboarded',
  'regions',
  'last_sync_time',
] as const;
const FIELDS: Fields<api.CloudAccount> = Object.fromEntries(
  [...SEARCHED, ...OTHERS].map((name) => [name, (account: api.CloudAccount) => account[name]]),
);

export function providerOf({ provider }: { provider: string }): api.Provider {
  const known = api.PROVIDERS.find((one) => one === provider);
  if (!known) throw notFound(`The cloud ${provider}`);
  return known;
}

export function keyIn(params: OfAccount): api.AccountKey {
  return { cloud_provider: providerOf(params), cloud_provider_account_id: params.accountId };
}

async function read({ core, tenant }: InTenant, params: OfAccount): Promise<Held> {
  return onboardedIn(await accountsOf(core, tenant.key), keyIn(params));
}

async function matches({ core, tenant }: InTenant, filter: SearchFilter): Promise<api.CloudAccount[]> {
  const criteria = Object.entries(filter.criteria ?? {})
    .map(([name, values]) => [name, [values ?? []].flat()] as const)
    .filter(([, values]) => values.length > 0)
    .map(([name, values]): [string, Condition] => [
      name,
      { operator: 'IN', value: values.flatMap((one) => (typeof one === 'object' ? [] : String(one))) },
    ]);
  return matching(
    (await accountsOf(core, tenant.key)).map(shown),
    { query: filter.query, criteria: Object.fromEntries(criteria) },
    FIELDS,
    (account) => SEARCHED.map((name) => account[name]),
  );
}

export const accountReadHandlers: Handler[] = [
  answer(api.searchAccounts, async (exchange) => {
    const { start, rows, sort } = exchange.body;
    return paged(await matches(exchange, exchange.body), { start, rows, sort }, FIELDS);
  }),

  answer(api.facetAccounts, async (exchange) => {
    const accounts = await matches(exchange, exchange.body);
    const terms = exchange.body.terms.fields.map((field) => {
      if (!Object.hasOwn(FIELDS, field)) throw invalid(`There is no field called ${field}.`, 'terms');
      const totals = new Map<string, number>();
      for (const name of accounts.flatMap((account) => FIELDS[field]?.(account) ?? []).map(String))
        totals.set(name, (totals.get(name) ?? 0) + 1);
      return { field, values: [...totals].map(([name, total]) => ({ name, total })) };
    });
    return { terms };
  }),

  answer(api.getAccount, async (exchange) => shown(await read(exchange, exchange.params))),

  answer(api.listAccountRegions, async (exchange) => {
    const account = await read(exchange, exchange.params);
    const counts = await countsByRegion(exchange.core.database, exchange.tenant.key, account);
    return account.regions.map((region) => {
      const ends = account.syncs?.[region] ?? 0;
      const last_sync_time = ends > 0 ? isoTime(Math.min(ends, Date.now())) : undefined;
      return {
        region,
        status: statusOf(account, ends),
        instance_count: counts.get(region) ?? 0,
        last_sync_time,
      };
    });
  }),

  answer(api.getProvider, ({ params }) => detailsOf(providerOf(params))),
  answer(api.getExternalId, ({ tenant }) => ({ external_id: externalIdOf(tenant.key) })),

  answer(api.validateRole, ({ tenant, body }) => {
    const code = refusalOf(tenant.key, body);
    return code ? { valid: false, error_code: code, message: ACCOUNT_ERRORS[code] } : { valid: true };
  }),
];
