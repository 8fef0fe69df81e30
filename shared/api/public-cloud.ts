/** The AWS accounts, Azure subscriptions and Google Cloud projects whose machines a tenant lists. */
import { declareCall } from './call';
import {
  pageOf,
  readFacets,
  withoutNulls,
  type Facet,
  type FacetBody,
  type Page,
  type SearchAnswer,
  type SearchBody,
} from './search';

const cloud = { scope: 'tenant', home: 'tenant', needsCloud: true, entitlement: 'PUBLIC_CLOUD' } as const;
const reads = { ...cloud, method: 'GET', access: 'read', permission: 'public.cloud.accounts:READ' } as const;
const adds = {
  ...cloud,
  method: 'POST',
  access: 'write',
  permission: 'public.cloud.accounts:CREATE',
} as const;
const deletes = { ...adds, permission: 'public.cloud.accounts:DELETE' } as const;

const SERVICE = '/public-cloud/account-management';
const BASE = `${SERVICE}/v1/orgs/{org}`;
const ACCOUNT = `${BASE}/cloud_providers/{provider}/accounts/{accountId}`;

export const PROVIDERS = ['AWS', 'AZURE', 'GCP'] as const;
export type Provider = (typeof PROVIDERS)[number];
export const ENVIRONMENTS = ['PROD', 'STAGING', 'TEST', 'DEV'] as const;

export const MAX_ACCOUNTS_AT_ONCE = 1000;
export const MAX_ACCOUNT_TEXT_LENGTH = 256;

/** Whom the vendor acts as. None of it is a secret. */
export interface Credential {
  role_arn?: string;
  external_id?: string;
  tenant_id?: string;
  client_id?: string;
  service_account_email?: string;
}

export interface AccountKey {
  cloud_provider: Provider;
  cloud_provider_account_id: string;
}

export interface AccountDetails {
  name: string;
  environment?: string;
  owner_name?: string;
  owner_email?: string;
  credential: Credential;
  regions: string[];
}

export interface AccountSettings extends AccountKey, AccountDetails {
  /** `SINGLE`, `MANAGEMENT` for one that has members, or `MEMBER`. */
  account_type?: string;
}

export interface CloudAccount extends AccountSettings {
  parent_account_id?: string;
  /** False for a member that has only been discovered. */
  is_onboarded?: boolean;
  /** `ACTIVE`, `IN_PROGRESS` or `ERROR`. */
  status?: string;
  error_code?: string;
  /** `IN_PROGRESS`, `COMPLETED` or `FAILED`. */
  account_discovery_status?: string;
  create_time?: string;
  last_sync_time?: string;
}

export interface AccountRegion {
  region: string;
  status?: string;
  instance_count?: number;
  last_sync_time?: string;
}

export interface ProviderDetails {
  regions: { id: string; name?: string }[];
  onboarding_shell_script_url?: string;
  multi_account_onboarding_python_script_url?: string;
  /** The vendor's own identities, which the account must trust. */
  trust_relationship_setup_details?: Record<string, unknown>;
}

export type AccountAction =
  | { action_type: 'SYNC_INVENTORY'; accounts: AccountKey[]; regions?: string[] }
  | { action_type: 'FETCH_CHILD_ACCOUNTS'; parent_account: AccountKey };

type OfAccount = { provider: string; accountId: string };

export function paramsOf(account: AccountKey): OfAccount {
  return { provider: account.cloud_provider, accountId: account.cloud_provider_account_id };
}

export function keyOf({ cloud_provider, cloud_provider_account_id }: AccountKey): AccountKey {
  return { cloud_provider, cloud_provider_account_id };
}

function readAccount(wire: CloudAccount): CloudAccount {
  if (!wire.cloud_provider_account_id) throw new TypeError('An account has no id.');
  const name = wire.cloud_provider_account_id;
  return { name, credential: {}, regions: [], ...withoutNulls<CloudAccount>(wire), ...keyOf(wire) };
}

export const searchAccounts = declareCall<{
  body: SearchBody;
  answer: SearchAnswer<CloudAccount>;
  result: Page<CloudAccount>;
}>({
  ...reads,
  method: 'POST',
  path: `${BASE}/accounts/_search`,
  read: (answer) => pageOf(answer, readAccount),
});

export const facetAccounts = declareCall<{
  body: FacetBody;
  answer: { terms: { field: string; values: { name: string; total: number }[] }[] };
  result: Facet[];
}>({
  ...reads,
  method: 'POST',
  path: `${BASE}/accounts/_facet`,
  read: ({ terms }) =>
    readFacets(
      terms.map(({ field, values }) => ({ field, values: values.map((one) => ({ ...one, id: one.name })) })),
    ),
});

export const getAccount = declareCall<{ params: OfAccount; answer: CloudAccount; result: CloudAccount }>({
  ...reads,
  path: ACCOUNT,
  read: readAccount,
});

export const listAccountRegions = declareCall<{
  params: OfAccount;
  answer: AccountRegion[] | { results: AccountRegion[] };
  result: AccountRegion[];
}>({
  ...reads,
  path: `${ACCOUNT}/regions`,
  read: (answer) => [...(Array.isArray(answer) ? answer : answer.results)],
});

export const getProvider = declareCall<{
  params: { provider: string };
  answer: Omit<ProviderDetails, 'regions'> & { regions: (string | ProviderDetails['regions'][number])[] };
  result: ProviderDetails;
}>({
  ...reads,
  path: `${SERVICE}/v1/cloud_providers/{provider}`,
  read: (answer) => ({
    ...answer,
    regions: answer.regions.map((id) => (typeof id === 'string' ? { id } : id)),
  }),
});

export const getExternalId = declareCall<{ answer: { external_id: string } }>({
  ...reads,
  path: `${BASE}/external_id`,
});

export const validateRole = declareCall<{
  body: AccountKey & { credential: Credential };
  answer: { valid: boolean; error_code?: string; message?: string };
}>({ ...reads, method: 'POST', path: `${BASE}/accounts/validate_role` });

export const addAccount = declareCall<{ body: AccountSettings; answer: unknown }>({
  ...adds,
  path: `${BASE}/accounts`,
});

export const updateAccount = declareCall<{ params: OfAccount; body: AccountDetails; answer: unknown }>({
  ...adds,
  method: 'PUT',
  path: ACCOUNT,
  permission: 'public.cloud.accounts:UPDATE',
});

/** Roles are tried afterwards, so an account with a bad one is added and then shows its error. */
export const importAccounts = declareCall<{
  params: { provider: string };
  body: { file: string };
  answer: unknown;
}>({
  ...adds,
  path: `${SERVICE}/v2/orgs/{org}/cloud_providers/{provider}/accounts/import`,
  form({ file }) {
    const form = new FormData();
    form.set('file', new Blob([file], { type: 'text/csv' }), 'accounts.csv');
    return form;
  },
});

export const onboardMembers = declareCall<{
  body: { parent_account: AccountKey; account_ids: string[]; regions: string[] };
  answer: unknown;
}>({ ...adds, path: `${BASE}/accounts/onboard/_bulk` });

export const deleteAccount = declareCall<{ params: OfAccount; answer: undefined }>({
  ...deletes,
  method: 'DELETE',
  path: ACCOUNT,
});

export const deleteAccounts = declareCall<{ body: AccountKey[]; answer: undefined }>({
  ...deletes,
  path: `${BASE}/accounts/_delete`,
});

export const actOnAccounts = declareCall<{ body: AccountAction; answer: undefined }>({
  ...adds,
  path: `${BASE}/account_actions`,
  permission: 'public.cloud.accounts:EXECUTE',
});
