/** Simulates onboarding, syncing and deleting cloud accounts. */
import { isDeepStrictEqual } from 'node:util';
import * as api from '../../../shared/api/public-cloud';
import { planAccounts } from '../../../shared/cloud/read-accounts';
import {
  ACCOUNT_ERRORS,
  ACCOUNT_RULES,
  fieldOfError,
  problemsOf,
  tidyId,
  type AccountError,
} from '../../../shared/cloud/rules';
import { isoTime } from '../../../shared/time/relative';
import { ApiError, causeOf, invalid, notFound } from '../../errors';
import { answer, type Exchange, type Handler } from '../../gateway/exchange';
import { externalIdOf, mayListMembers, membersOf, refusalOf, regionsOf } from './clouds';
import { reconcile } from './machines';
import { keyIn, providerOf } from './read-calls';
import { changeAccounts, isSame, onboardedIn, WORK_TIME, type Held } from './state';

function refusal(code: AccountError, { cloud_provider }: api.AccountKey): ApiError {
  const members = { field: fieldOfError(code, cloud_provider) };
  return new ApiError(code === 'ACCOUNT_ALREADY_EXISTS' ? 409 : 400, code, ACCOUNT_ERRORS[code], { members });
}

function check(account: api.AccountSettings): void {
  for (const [field, rule] of Object.entries(problemsOf(account))) throw invalid(ACCOUNT_RULES[rule], field);
  const offered = regionsOf(account.cloud_provider);
  if (!account.regions.every((region) => offered.includes(region))) throw refusal('INVALID_REGION', account);
}

function checkRole(org: string, account: api.AccountSettings): void {
  const code = refusalOf(org, account);
  if (code) throw refusal(code, account);
}

/** `edit` gives the accounts whose machines may have changed. */
async function change(
  { core, tenant }: Pick<Exchange, 'core' | 'tenant'>,
  edit: (all: Held[]) => Held[],
): Promise<undefined> {
  await reconcile(core, tenant.key, await changeAccounts(core, tenant.key, edit));
}

function sync(org: string, account: Held, regions = account.regions): Held {
  const ends = (region: string): number =>
    regions.includes(region) ? Date.now() + WORK_TIME : (account.syncs?.[region] ?? 0);
  account.regions = [...new Set(account.regions)];
  account.syncs = Object.fromEntries(account.regions.map((region) => [region, ends(region)]));
  account.error_code = refusalOf(org, account);
  return account;
}

/** One that has been discovered keeps its place under its parent. */
function onboard(org: string, all: Held[], settings: api.AccountSettings): Held {
  check(settings);
  const found = all.find((one) => isSame(one, settings));
  if (found?.is_onboarded) throw refusal('ACCOUNT_ALREADY_EXISTS', settings);
  const account_type = found?.account_type ?? settings.account_type ?? 'SINGLE';
  const account = { ...settings, account_type, is_onboarded: true, create_time: isoTime(Date.now()) };
  if (!found) all.push(account);
  return sync(org, found ? Object.assign(found, account) : account);
}

function isMemberOf(parent: api.AccountKey, one: Held): boolean {
  return (
    one.cloud_provider === parent.cloud_provider && one.parent_account_id === parent.cloud_provider_account_id
  );
}

function discover(org: string, all: Held[], parent: Held): void {
  if (parent.account_type !== 'MANAGEMENT')
    throw new ApiError(409, 'NOT_A_MANAGEMENT_ACCOUNT', 'Only an organisation’s account has members.');
  const hasFailed = refusalOf(org, parent) !== undefined || !mayListMembers(parent);
  parent.discoveryEnds = Date.now() + WORK_TIME;
  parent.account_discovery_status = hasFailed ? 'FAILED' : 'COMPLETED';
  for (const member of hasFailed ? [] : membersOf(parent)) {
    const { account_type, parent_account_id } = member;
    const known = all.find((one) => isSame(one, member));
    if (known) Object.assign(known, known.is_onboarded ? { account_type, parent_account_id } : member);
    else all.push(member);
  }
}

/** A deleted member can be onboarded again. A deleted parent leaves its onboarded members to stand alone. */
function remove(all: Held[], keys: api.AccountKey[]): Held[] {
  const doomed = keys.map((key) => onboardedIn(all, key));
  for (const account of doomed) account.is_onboarded = false;
  for (const member of all.filter((one) => doomed.some((parent) => isMemberOf(parent, one))))
    Object.assign(member, { parent_account_id: undefined, account_type: 'SINGLE' });
  all.splice(0, all.length, ...all.filter((one) => one.is_onboarded || one.parent_account_id));
  return doomed;
}

function accountsIn(file: string, provider: api.Provider, org: string): api.AccountSettings[] {
  const surroundings = { provider, regions: regionsOf(provider), known: [], externalId: externalIdOf(org) };
  try {
    const { fresh, refused } = planAccounts(new TextEncoder().encode(file), surroundings);
    if (refused[0]) throw new Error(`Line ${refused[0].line}: ${refused[0].reason}`);
    if (fresh.length > api.MAX_ACCOUNTS_AT_ONCE)
      throw new Error(`A file can hold at most ${api.MAX_ACCOUNTS_AT_ONCE} accounts.`);
    return fresh.map(({ account }) => account);
  } catch (error) {
    throw invalid(causeOf(error), 'file');
  }
}

export const accountChangeHandlers: Handler[] = [
  answer(api.addAccount, (exchange) =>
    change(exchange, (all) => {
      const { tenant, body } = exchange;
      const cloud_provider_account_id = tidyId(body.cloud_provider, body.cloud_provider_account_id);
      const account = onboard(tenant.key, all, { ...body, cloud_provider_account_id });
      checkRole(tenant.key, account);
      return [account];
    }),
  ),

  answer(api.updateAccount, (exchange) =>
    change(exchange, (all) => {
      const { name, environment, owner_name, owner_email, credential, regions } = exchange.body;
      const account = onboardedIn(all, keyIn(exchange.params));
      const hasNewRole = !isDeepStrictEqual(credential, account.credential);
      const hasNewRegions = !isDeepStrictEqual(new Set(regions), new Set(account.regions));
      Object.assign(account, { name, environment, owner_name, owner_email, credential, regions });
      check(account);
      // One whose role has failed can still be renamed.
      if (hasNewRole) checkRole(exchange.tenant.key, account);
      return hasNewRole || hasNewRegions ? [sync(exchange.tenant.key, account)] : [];
    }),
  ),

  answer(api.importAccounts, (exchange) => {
    const { tenant, params, body } = exchange;
    const accounts = accountsIn(body.file, providerOf(params), tenant.key);
    return change(exchange, (all) =>
      accounts
        .filter((account) => !all.some((one) => one.is_onboarded && isSame(one, account)))
        .map((account) => onboard(tenant.key, all, account)),
    );
  }),

  answer(api.onboardMembers, (exchange) =>
    change(exchange, (all) => {
      const { parent_account, account_ids, regions } = exchange.body;
      const { owner_name, owner_email } = onboardedIn(all, parent_account);
      return [...new Set(account_ids)].map((id) => {
        const member = all.find(
          (one) => isMemberOf(parent_account, one) && one.cloud_provider_account_id === id,
        );
        if (!member) throw notFound(`The member account ${id}`);
        return onboard(exchange.tenant.key, all, { ...member, owner_name, owner_email, regions });
      });
    }),
  ),

  answer(api.deleteAccount, (exchange) => change(exchange, (all) => remove(all, [keyIn(exchange.params)]))),
  answer(api.deleteAccounts, (exchange) => change(exchange, (all) => remove(all, exchange.body))),

  answer(api.actOnAccounts, (exchange) =>
    change(exchange, (all) => {
      const { tenant, body } = exchange;
      if (body.action_type === 'FETCH_CHILD_ACCOUNTS') {
        discover(tenant.key, all, onboardedIn(all, body.parent_account));
        return [];
      }
      const accounts = body.accounts.map((key) => onboardedIn(all, key));
      const stray = body.regions?.find((region) => !accounts.some(({ regions }) => regions.includes(region)));
      if (stray) throw invalid(`None of these accounts has the region ${stray}.`, 'regions');
      return accounts.map((account) => sync(tenant.key, account, body.regions));
    }),
  ),
];
