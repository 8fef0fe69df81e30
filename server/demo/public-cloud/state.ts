/** A demo tenant's cloud accounts. It starts with those that its cloud machines run in. */
import {
  PROVIDERS,
  type AccountKey,
  type CloudAccount,
  type Provider,
} from '../../../shared/api/public-cloud';
import { DAY, HOUR, isoTime, SECOND } from '../../../shared/time/relative';
import type { Core } from '../../core';
import { notFound } from '../../errors';
import { shelf } from '../../store/shelf';
import { uuidOf } from '../chance';
import { DEMO_TENANTS, NORTHWIND, type Customer } from '../customers';
import { deploymentOf, QUIET_DEVICES, UNPROTECTED } from '../sensors/estate';
import { hostingOf } from '../sensors/hosting';
import { accountIdFrom, externalIdOf, membersOf, regionsOf } from './clouds';

/** How long a sync or a discovery shows as running. Its outcome is stored at once, so a restart loses none. */
export const WORK_TIME = 2 * SECOND;

export interface Held extends CloudAccount {
  /** When each region's last sync ends. */
  syncs?: Record<string, number>;
  discoveryEnds?: number;
}

const stored = shelf<Held[]>('demo-cloud-accounts');
const STARTED = Date.now();

function firstAccount({ key, domain }: Customer, provider: Provider, id: string, role: string): Held {
  const regions = regionsOf(provider).slice(0, 2);
  return {
    cloud_provider: provider,
    cloud_provider_account_id: id,
    name: `${domain}-${{ AWS: 'platform', AZURE: 'applications', GCP: 'data' }[provider]}`,
    environment: 'PROD',
    owner_name: 'Platform team',
    owner_email: `platform@${domain}.example`,
    account_type: 'SINGLE',
    is_onboarded: true,
    create_time: isoTime(STARTED - 720 * DAY),
    credential: {
      AWS: { role_arn: `arn:aws:iam::${id}:role/${role}`, external_id: externalIdOf(key) },
      AZURE: { tenant_id: uuidOf(`${domain} directory`), client_id: uuidOf(`${domain} ${role}`) },
      GCP: { service_account_email: `${role}@${id}.iam.gserviceaccount.com` },
    }[provider],
    regions,
    syncs: Object.fromEntries(regions.map((region) => [region, STARTED - 3 * HOUR])),
  };
}

function firstOf(customer: Customer): Held[] {
  const types = [
    ...customer.groups.map(({ prefix }) => deploymentOf(prefix)),
    ...[QUIET_DEVICES, UNPROTECTED].flatMap(
      (batches) => batches.get(customer)?.map(({ type }) => type) ?? [],
    ),
  ];
  const accounts = PROVIDERS.filter((provider) => types.includes(provider)).flatMap((provider): Held[] => {
    const id = hostingOf(customer, '', provider).cloud_provider_account_id ?? '';
    const account = firstAccount(customer, provider, id, 'inventory-reader');
    if (provider !== 'AWS') return [account];
    return [
      { ...account, account_type: 'MANAGEMENT', account_discovery_status: 'COMPLETED' },
      ...membersOf(account),
    ];
  });
  if (customer !== NORTHWIND) return accounts;
  const broken = firstAccount(
    customer,
    'AWS',
    accountIdFrom('AWS', customer.key, 'research'),
    'denied-reader',
  );
  return [
    ...accounts,
    { ...broken, name: 'northwind-research', environment: 'DEV', error_code: 'ACCESS_DENIED', syncs: {} },
  ];
}

function heldIn(records: Awaited<ReturnType<typeof stored>>, org: string): Held[] {
  return records.get(org) ?? DEMO_TENANTS.filter(({ key }) => key === org).flatMap(firstOf);
}

export async function accountsOf(core: Core, org: string): Promise<Held[]> {
  return heldIn(await stored(core), org);
}

/** `change` is given a copy to alter. If it throws, nothing is stored. */
export async function changeAccounts<T>(core: Core, org: string, change: (all: Held[]) => T): Promise<T> {
  const records = await stored(core);
  const all = structuredClone(heldIn(records, org));
  const outcome = change(all);
  await records.put(org, all);
  return outcome;
}

export function isSame(
  one: AccountKey,
  other: { cloud_provider: string; cloud_provider_account_id: string },
): boolean {
  return (
    one.cloud_provider === other.cloud_provider &&
    one.cloud_provider_account_id === other.cloud_provider_account_id
  );
}

export function onboardedIn(all: Held[], key: Parameters<typeof isSame>[1]): Held {
  const found = all.find((one) => one.is_onboarded && isSame(one, key));
  if (!found) throw notFound(`The cloud account ${key.cloud_provider_account_id}`);
  return found;
}

export function statusOf({ error_code }: Held, ends: number): string {
  return ends > Date.now() ? 'IN_PROGRESS' : error_code ? 'ERROR' : 'ACTIVE';
}

export function shown(held: Held): CloudAccount {
  const { syncs = {}, discoveryEnds = 0, ...account } = held;
  if (!account.is_onboarded) return account;
  const ends = Math.max(0, ...Object.values(syncs));
  const status = statusOf(held, ends);
  return {
    ...account,
    status,
    error_code: status === 'ERROR' ? account.error_code : undefined,
    last_sync_time: ends > 0 ? isoTime(Math.min(ends, Date.now())) : undefined,
    account_discovery_status: discoveryEnds > Date.now() ? 'IN_PROGRESS' : account.account_discovery_status,
  };
}
