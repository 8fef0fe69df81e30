import * as v from 'valibot';
import * as api from '../../../shared/api/public-cloud';
import { contract, type Contract } from './contract';
import { facetEntries, oneOf, searchEntries, text } from './schemas';

const MAX_REGIONS = 200;

const member = v.optional(v.pipe(v.string(), v.maxLength(1024)));
const accountId = text(100);
const keyEntries = { cloud_provider: oneOf(api.PROVIDERS), cloud_provider_account_id: accountId };
const key = v.object(keyEntries);

function some<T>(item: v.GenericSchema<unknown, T>, most: number): v.GenericSchema<unknown, T[]> {
  return v.pipe(
    v.array(item),
    v.minLength(1, 'There must be at least one.'),
    v.maxLength(most, `There can be at most ${most}.`),
  );
}

const keys = some(key, api.MAX_ACCOUNTS_AT_ONCE);
const regions = some(text(64), MAX_REGIONS);

// Loose, so that what the vendor has added to a record goes back to it. The rules of each cloud are the vendor's to apply.
const credential = v.looseObject({
  role_arn: member,
  external_id: member,
  tenant_id: member,
  client_id: member,
  service_account_email: member,
});

const detailEntries = {
  name: text(api.MAX_ACCOUNT_TEXT_LENGTH),
  environment: member,
  owner_name: member,
  owner_email: member,
  credential,
  regions,
};

const named = (...accounts: api.AccountKey[]): string =>
  accounts.map((one) => `${one.cloud_provider} ${one.cloud_provider_account_id}`).join(', ');

function describe({ name, regions: watched, credential: who }: api.AccountDetails): string {
  return `"${name}", as ${who.role_arn ?? who.client_id ?? who.service_account_email}, in ${watched.join(', ')}`;
}

export const publicCloudContracts: Contract[] = [
  contract(api.searchAccounts, { body: v.object(searchEntries) }),
  contract(api.facetAccounts, { body: v.object(facetEntries) }),
  contract(api.getProvider, { defaultsToHome: true }),
  contract(api.validateRole, { body: v.object({ ...keyEntries, credential }) }),
  contract(api.addAccount, {
    body: v.object({
      ...keyEntries,
      ...detailEntries,
      account_type: v.optional(oneOf(['SINGLE', 'MANAGEMENT'])),
    }),
    audit: ({ body }) => `Added the cloud account ${named(body)}: ${describe(body)}`,
  }),
  contract(api.updateAccount, {
    body: v.looseObject(detailEntries),
    audit: ({ params, body }) =>
      `Changed the cloud account ${params.provider} ${params.accountId}: ${describe(body)}`,
  }),
  contract(api.importAccounts, {
    body: v.object({ file: v.string('It must be a CSV file.') }),
    audit: ({ params, body }) =>
      `Imported ${params.provider} cloud accounts from a file of ${body.file.trim().split('\n').length} lines`,
  }),
  contract(api.onboardMembers, {
    body: v.object({ parent_account: key, account_ids: some(accountId, api.MAX_ACCOUNTS_AT_ONCE), regions }),
    audit: ({ body }) =>
      `Onboarded members of the cloud account ${named(body.parent_account)}: ${body.account_ids.join(', ')}`,
  }),
  contract(api.deleteAccount, {
    audit: ({ params }) => `Deleted the cloud account ${params.provider} ${params.accountId}`,
  }),
  contract(api.deleteAccounts, {
    body: keys,
    audit: ({ body }) => `Deleted the cloud accounts ${named(...body)}`,
  }),
  contract(api.actOnAccounts, {
    body: v.variant('action_type', [
      v.object({ action_type: v.literal('SYNC_INVENTORY'), accounts: keys, regions: v.optional(regions) }),
      v.object({ action_type: v.literal('FETCH_CHILD_ACCOUNTS'), parent_account: key }),
    ]),
    audit: ({ body }) =>
      body.action_type === 'SYNC_INVENTORY'
        ? `Started a sync of the cloud accounts ${named(...body.accounts)}`
        : `Started looking for members of the cloud account ${named(body.parent_account)}`,
  }),
];
