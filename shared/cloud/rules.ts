/** What each cloud's ids look like. The form, the CSV reader and the demo all ask here. */
import { MAX_ACCOUNT_TEXT_LENGTH, type AccountSettings, type Provider } from '../api/public-cloud';

/** What a person types to say whom the vendor acts as. The first is the one that a refusal is about. */
export const CREDENTIAL_MEMBERS = {
  AWS: ['role_arn'],
  AZURE: ['client_id', 'tenant_id'],
  GCP: ['service_account_email'],
} as const;

type CredentialMember = (typeof CREDENTIAL_MEMBERS)[Provider][number];
export type AccountField =
  CredentialMember | 'cloud_provider_account_id' | 'name' | 'owner_name' | 'owner_email' | 'regions';

export const ACCOUNT_RULES = {
  badAWS: 'An AWS account id has 12 digits, with any leading zeros.',
  badAZURE: 'A subscription id is a UUID: 32 hexadecimal digits in five groups.',
  badGCP: 'A project id has 6 to 30 lower-case letters, digits and hyphens, and starts with a letter.',
  badRole: 'A role’s ARN looks like arn:aws:iam::012345678901:role/name.',
  foreignRole: 'This role is in another account: the 12 digits in its ARN must be the account id.',
  badClient: 'An application id is a UUID: 32 hexadecimal digits in five groups.',
  badDirectory: 'A directory id is a UUID: 32 hexadecimal digits in five groups.',
  badServiceAccount: 'A service account looks like name@project.iam.gserviceaccount.com.',
  noName: 'Give the account a name.',
  longName: `A name can have at most ${MAX_ACCOUNT_TEXT_LENGTH} characters.`,
  badEmail: 'The owner’s email is not an address.',
  noRegions: 'Choose at least one region.',
};

export type AccountRule = keyof typeof ACCOUNT_RULES;

/** The vendor's codes. */
export const ACCOUNT_ERRORS = {
  ACCOUNT_ALREADY_EXISTS: 'This account has been added already.',
  ROLE_NOT_FOUND: 'The cloud knows no such identity. Create it first, or check its spelling.',
  ACCESS_DENIED:
    'The identity does not trust the vendor, or may not read machines. Check its trust and rights.',
  EXTERNAL_ID_MISMATCH: 'The role’s trust policy has another external id than this tenant’s.',
  INVALID_REGION: 'One of the regions is not offered for this cloud.',
};

export type AccountError = keyof typeof ACCOUNT_ERRORS;

export function isAccountError(code: string | undefined): code is AccountError {
  return Object.hasOwn(ACCOUNT_ERRORS, code ?? '');
}

export function fieldOfError(code: AccountError, provider: Provider): AccountField {
  if (code === 'ACCOUNT_ALREADY_EXISTS') return 'cloud_provider_account_id';
  return code === 'INVALID_REGION' ? 'regions' : CREDENTIAL_MEMBERS[provider][0];
}

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
const IDS = { AWS: /^\d{12}$/, AZURE: UUID, GCP: /^[a-z][a-z\d-]{4,28}[a-z\d]$/ };
const SERVICE_ACCOUNT = /^[a-z][a-z\d-]{0,62}@[a-z\d.-]{1,100}\.gserviceaccount\.com$/;

export function accountOfRole(arn = ''): string | undefined {
  return /^arn:aws(?:-cn|-us-gov)?:iam::(\d{12}):role\/[\w+=,.@/-]{1,576}$/.exec(arn)?.[1];
}

/** The AWS console shows an id in groups of four. */
export function tidyId(provider: Provider, typed: string): string {
  const id = typed.trim().toLowerCase();
  return provider === 'AWS' ? id.replace(/^(\d{4})[- ](\d{4})[- ](\d{4})$/, '$1$2$3') : id;
}

/** The rules that are broken, by field. */
export function problemsOf(account: AccountSettings): Partial<Record<AccountField, AccountRule>> {
  const { cloud_provider: provider, cloud_provider_account_id: id, credential, name } = account;
  const { owner_name = '', owner_email = '' } = account;
  const roleAccount = accountOfRole(credential.role_arn);
  const isEmail = owner_email.length <= MAX_ACCOUNT_TEXT_LENGTH && /^[^\s@]+@[^\s@]+$/.test(owner_email);
  const checks: [AccountField, AccountRule, boolean][] = [
    ['cloud_provider_account_id', `bad${provider}`, !IDS[provider].test(id)],
    ['name', name ? 'longName' : 'noName', !name || name.length > MAX_ACCOUNT_TEXT_LENGTH],
    ['owner_name', 'longName', owner_name.length > MAX_ACCOUNT_TEXT_LENGTH],
    ['owner_email', 'badEmail', owner_email !== '' && !isEmail],
    ['role_arn', roleAccount ? 'foreignRole' : 'badRole', provider === 'AWS' && roleAccount !== id],
    ['client_id', 'badClient', provider === 'AZURE' && !UUID.test(credential.client_id ?? '')],
    ['tenant_id', 'badDirectory', provider === 'AZURE' && !UUID.test(credential.tenant_id ?? '')],
    [
      'service_account_email',
      'badServiceAccount',
      provider === 'GCP' && !SERVICE_ACCOUNT.test(credential.service_account_email ?? ''),
    ],
    ['regions', 'noRegions', account.regions.length === 0],
  ];
  return Object.fromEntries(
    checks.filter(([, , isBroken]) => isBroken).map(([field, rule]) => [field, rule]),
  );
}
