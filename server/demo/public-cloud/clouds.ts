/** Simulates what the three clouds would answer. No real cloud is reached. */
import type {
  AccountKey,
  CloudAccount,
  Credential,
  Provider,
  ProviderDetails,
} from '../../../shared/api/public-cloud';
import { CREDENTIAL_MEMBERS, type AccountError } from '../../../shared/cloud/rules';
import { hexOf, uuidOf } from '../chance';

/** The first two of each hold the demo's own machines. */
const REGIONS: Record<Provider, Record<string, string>> = {
  AWS: {
    'eu-west-1': 'Ireland',
    'eu-central-1': 'Frankfurt',
    'eu-west-2': 'London',
    'us-east-1': 'North Virginia',
    'us-west-2': 'Oregon',
    'ap-southeast-2': 'Sydney',
  },
  AZURE: {
    westeurope: 'Netherlands',
    uksouth: 'London',
    northeurope: 'Ireland',
    eastus: 'Virginia',
    japaneast: 'Tokyo',
  },
  GCP: {
    'europe-west1': 'Belgium',
    'europe-west4': 'Netherlands',
    'us-central1': 'Iowa',
    'us-east1': 'South Carolina',
    'asia-southeast1': 'Singapore',
  },
};

const TRUSTED = {
  AWS: { principal_arn: 'arn:aws:iam::000000000000:role/simulated-collector' },
  AZURE: { issuer: 'https://collector.demo.example', subject: 'simulated-collector' },
  GCP: { principal: 'simulated-collector@demo.example' },
};

const MEMBERS = {
  payments: 'PROD',
  analytics: 'PROD',
  'shared-services': 'STAGING',
  integration: 'TEST',
  sandbox: 'DEV',
};

export const regionsOf = (provider: Provider): string[] => Object.keys(REGIONS[provider]);
export const externalIdOf = (org: string): string => uuidOf(`external id ${org}`);

export function detailsOf(provider: Provider): ProviderDetails {
  return {
    regions: Object.entries(REGIONS[provider]).map(([id, name]) => ({ id, name })),
    trust_relationship_setup_details: TRUSTED[provider],
  };
}

function identityOf({ cloud_provider, credential }: AccountKey & { credential: Credential }): string {
  return credential[CREDENTIAL_MEMBERS[cloud_provider][0]] ?? '';
}

/** An identity's name decides how it fails. An Azure application has none, so the start of its id does. */
export function refusalOf(
  org: string,
  account: AccountKey & { credential: Credential },
): AccountError | undefined {
  if (/missing|^00000000-/i.test(identityOf(account))) return 'ROLE_NOT_FOUND';
  if (/denied|^11111111-/i.test(identityOf(account))) return 'ACCESS_DENIED';
  const isForeign = account.cloud_provider === 'AWS' && account.credential.external_id !== externalIdOf(org);
  return isForeign ? 'EXTERNAL_ID_MISMATCH' : undefined;
}

export function mayListMembers(account: CloudAccount): boolean {
  return !/limited|^22222222-/i.test(identityOf(account));
}

export function accountIdFrom(provider: Provider, seed: string, name: string): string {
  const hex = hexOf(`account ${seed} ${name}`, 32);
  if (provider === 'AWS') return String(parseInt(hex.slice(0, 12), 16) % 2e11).padStart(12, '0');
  return provider === 'AZURE' ? uuidOf(hex) : `${name}-${hex.slice(0, 6)}`;
}

/** Members are reached as their parent is: in AWS, by a role of the same name. */
export function membersOf(parent: CloudAccount): CloudAccount[] {
  const { cloud_provider, cloud_provider_account_id: parent_account_id, credential } = parent;
  return Object.entries(MEMBERS).map(([name, environment]) => {
    const id = accountIdFrom(cloud_provider, parent_account_id, name);
    return {
      cloud_provider,
      cloud_provider_account_id: id,
      parent_account_id,
      name,
      environment,
      account_type: 'MEMBER',
      is_onboarded: false,
      credential: credential.role_arn
        ? { ...credential, role_arn: credential.role_arn.replace(parent_account_id, id) }
        : credential,
      regions: [],
    };
  });
}
