/** What the screens ask the vendor, and how its refusals are worded. */
import * as api from '../../shared/api/public-cloud';
import type { SearchFilter } from '../../shared/api/search';
import type { Client } from '../../shared/client/client';
import { asMerlonError, MerlonError } from '../../shared/client/errors';
import { readPages } from '../../shared/client/pages';
import { CREDENTIAL_MEMBERS, fieldOfError, isAccountError } from '../../shared/cloud/rules';
import type { SearchSource } from '../../shared/ui/search/config';
import type { CloudWords } from './messages';

const FACET_ROWS = 50;

export const idOf = (key: api.AccountKey): string => `${key.cloud_provider}:${key.cloud_provider_account_id}`;

export function paramsIn(id: string): ReturnType<typeof api.paramsOf> {
  const [provider = '', ...rest] = id.split(':');
  return { provider, accountId: rest.join(':') };
}

export const isSyncing = ({ status }: { status?: string }): boolean => status === 'IN_PROGRESS';

/** Members that have only been discovered are left to their parent's panel. */
function onboarded({ query, criteria }: SearchFilter): SearchFilter {
  return { query: query || undefined, criteria: { ...criteria, is_onboarded: [true] } };
}

export function accountSource(
  client: Client,
  onRows: (rows: api.CloudAccount[]) => void,
): SearchSource<api.CloudAccount> {
  return {
    async page({ filter, sort, fromRow, size }, signal) {
      const body = { ...onboarded(filter), sort: [sort], start: fromRow - 1, rows: size };
      const page = await client.call(api.searchAccounts, { body }, signal);
      onRows(page.rows);
      return { ...page, itemCount: page.total };
    },
    facets: (filter, fields, _, signal) =>
      client.call(
        api.facetAccounts,
        { body: { ...onboarded(filter), terms: { fields, rows: FACET_ROWS } } },
        signal,
      ),
  };
}

export async function allAccounts(
  client: Client,
  criteria: SearchFilter['criteria'],
  signal: AbortSignal,
): Promise<api.CloudAccount[]> {
  const sort = [{ field: 'name', order: 'ASC' as const }];
  const page = await readPages((start, rows) =>
    client.call(api.searchAccounts, { body: { criteria, sort, start, rows } }, signal),
  );
  return page.rows;
}

export function membersOf(
  client: Client,
  parent: api.AccountKey,
  signal: AbortSignal,
): Promise<api.CloudAccount[]> {
  const criteria = {
    cloud_provider: [parent.cloud_provider],
    parent_account_id: [parent.cloud_provider_account_id],
  };
  return allAccounts(client, criteria, signal);
}

/** The vendor names no field, so a code is what puts a refusal beside one. */
export function explained(t: CloudWords, provider: api.Provider, failure: unknown): MerlonError {
  const error = asMerlonError(failure);
  const { kind, code } = error;
  return isAccountError(code)
    ? new MerlonError(kind, t[code], { code, field: fieldOfError(code, provider) })
    : error;
}

/** Spares setting up trust for an account that is there. If the search fails, adding it will tell. */
export async function checkIsNew(
  t: CloudWords,
  client: Client,
  { cloud_provider, cloud_provider_account_id: id }: api.AccountKey,
  signal: AbortSignal,
): Promise<void> {
  const criteria = {
    cloud_provider: [cloud_provider],
    cloud_provider_account_id: [id],
    is_onboarded: [true],
  };
  const found = await allAccounts(client, criteria, signal).catch(() => []);
  if (found.some((one) => one.cloud_provider_account_id === id))
    throw new MerlonError('invalid', t.ACCOUNT_ALREADY_EXISTS, { field: 'cloud_provider_account_id' });
}

/** Rejects unless the vendor can act as the account's identity. */
export async function validate(t: CloudWords, client: Client, account: api.AccountSettings): Promise<void> {
  const { cloud_provider, credential } = account;
  try {
    const verdict = await client.call(api.validateRole, { body: { ...api.keyOf(account), credential } });
    const details = { code: verdict.error_code, field: CREDENTIAL_MEMBERS[cloud_provider][0] };
    if (!verdict.valid) throw new MerlonError('invalid', verdict.message ?? t.notValid, details);
  } catch (error) {
    throw explained(t, cloud_provider, error);
  }
}
