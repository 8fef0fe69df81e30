/** Single sign-on by SAML 2.0: a tenant's settings, and signing in through them. */
import { declareCall } from './call';
import type { Session } from './session';

const here = { scope: 'tenant', home: 'merlon' } as const;
const reads = { ...here, access: 'read', method: 'GET', permission: 'merlon.sso:READ' } as const;
const writes = { ...here, access: 'write', method: 'POST', permission: 'merlon.sso:UPDATE' } as const;
const anonymous = { scope: 'anonymous', home: 'merlon', access: 'read' } as const;
const SETTINGS = '/appservices/v5/orgs/{orgId}/settings/saml';
const IDENTITY = '/identity/v1/secp/orgs/{org}';
const DOMAINS = '/merlon/v1/orgs/{org}/domains';

export const PROVIDERS = ['OTHER', 'ONE_LOGIN'] as const;
export const MAX_METADATA_LENGTH = 500_000;

export interface Certificate {
  pem: string;
  subject: string;
  /** SHA-256. */
  fingerprint: string;
  expires: string;
}

export interface SamlTerms {
  enabled: boolean;
  provider: (typeof PROVIDERS)[number];
  entityId: string;
  /** URL-encoded on the wire. */
  ssoLoginUrl: string;
  /** PEM. Several are trusted at once while a provider changes its key. */
  certificates: string[];
}

/** `completed` turns passwords off, `confirmed` erases them, and `reverted` allows them again. */
export const MIGRATION_STEPS = ['completed', 'confirmed', 'reverted'] as const;
export type MigrationStep = (typeof MIGRATION_STEPS)[number];

export interface SsoState {
  samlConfig: (Omit<SamlTerms, 'certificates'> & { certificates: Certificate[] }) | null;
  /** Of `samlConfig`. */
  version: number;
  serviceProvider: { entityId: string; acsUrl: string; metadataUrl: string; signInUrl: string };
  migration: MigrationStep | null;
  recoveryUser: { login_id: number; email: string } | null;
  /** The last since the provider's settings changed. */
  lastSignIn: { email: string; time: string } | null;
  /** The accounts whose home this is. */
  accounts: { login_id: number; email: string; mayRecover: boolean; hasDomain: boolean }[];
  /** The caller holds all that each of them does. */
  canManage: boolean;
}

export const getSaml = declareCall<{ answer: SsoState; result: SsoState }>({
  ...reads,
  path: SETTINGS,
  read: ({ samlConfig, ...rest }) => ({
    ...rest,
    samlConfig: samlConfig && { ...samlConfig, ssoLoginUrl: decodeURIComponent(samlConfig.ssoLoginUrl) },
  }),
});

/** With a `version`, the change is refused when someone else's came first. */
export const saveSaml = declareCall<{ body: { samlConfig: SamlTerms; version?: number }; answer: undefined }>(
  {
    ...writes,
    path: SETTINGS,
  },
);

export const deleteSaml = declareCall<{ answer: undefined }>({ ...writes, method: 'DELETE', path: SETTINGS });

/** Takes the provider's settings from its metadata. */
export const importProvider = declareCall<{ body: { metadata: string }; answer: undefined }>({
  ...writes,
  path: `${IDENTITY}/idp`,
});

/** Those that Merlon signs its requests with. */
export const listSigningCertificates = declareCall<{ answer: { certificates: Certificate[] } }>({
  ...reads,
  path: '/identity/v5/admin/login/saml/certificates',
});

export interface Domain {
  domain: string;
  verified: boolean;
  verify_time: string | null;
  /** The operator said so, and DNS was not asked. */
  vouched: boolean;
}

export interface DnsRecord {
  domain: string;
  type: 'TXT';
  name: string;
  value: string;
}

interface OfDomain {
  params: { domain: string };
}

export const listDomains = declareCall<{ answer: { domains: Domain[] } }>({
  ...reads,
  path: `${IDENTITY}/domains`,
});

export const listDnsRecords = declareCall<{ answer: { records: DnsRecord[] } }>({
  ...reads,
  path: `${IDENTITY}/domains/dns`,
});

export const addDomain = declareCall<{ body: { domain: string }; answer: undefined }>({
  ...writes,
  path: DOMAINS,
});

/** Only the operator may `vouch`. */
export const verifyDomain = declareCall<OfDomain & { body: { vouch?: boolean }; answer: undefined }>({
  ...writes,
  path: `${DOMAINS}/{domain}/_verify`,
});

export const deleteDomain = declareCall<OfDomain & { answer: undefined }>({
  ...writes,
  method: 'DELETE',
  path: `${DOMAINS}/{domain}`,
});

export const setRecoveryUser = declareCall<{
  body: { login_id: number; password: string };
  answer: undefined;
}>({
  ...writes,
  path: `${IDENTITY}/users/recovery`,
});

export const migrateToSso = declareCall<{ body: { status: MigrationStep }; answer: undefined }>({
  ...writes,
  path: `${IDENTITY}/migration`,
});

/** It goes by the address's domain alone, so it tells nothing of accounts. */
export const findSignOn = declareCall<{
  body: { email: string };
  answer: { org_id: number | null; login_url: string | null };
}>({ ...anonymous, method: 'POST', path: '/auth/v2/login-url' });

interface OfTenant {
  params: { orgId: number | string };
}

/** The tab keeps `verifier` while it is at `url`, so that only the tab that started can finish. */
export const startSignOn = declareCall<
  OfTenant & { answer: { url: string; verifier: string; origin: string } }
>({
  ...anonymous,
  method: 'GET',
  path: '/appservices/v5/admin/login/{orgId}/saml',
});

export const getServiceMetadata = declareCall<OfTenant & { answer: Response }>({
  ...anonymous,
  method: 'GET',
  path: '/merlon/v1/saml/{orgId}/metadata',
});

/** The provider's page posts here. It leads on to the sign-in page, with a code or a `SIGN_ON_FAULTS` name. */
export const takeAssertion = declareCall<
  OfTenant & { body: { SAMLResponse: string; RelayState?: string }; answer: Response }
>({ ...anonymous, access: 'write', method: 'POST', path: '/merlon/v1/saml/{orgId}/acs' });

export const SIGN_ON_FAULTS = ['SSO_NOT_STARTED', 'SSO_REFUSED', 'SSO_NO_ACCOUNT'] as const;

export const finishSignOn = declareCall<{ body: { code: string; verifier: string }; answer: Session }>({
  ...anonymous,
  access: 'write',
  method: 'POST',
  path: '/merlon/v1/sessions/sso',
});
