/** The people who can open a tenant. They are Merlon's accounts, on a linked tenant too. */
import { declareCall } from './call';
import type { ProfileTerms } from './grants';

const here = { scope: 'tenant', home: 'merlon' } as const;
const reads = { ...here, access: 'read', method: 'GET', permission: 'merlon.users:READ' } as const;
const writes = { ...here, access: 'write', permission: 'merlon.users:UPDATE' } as const;
const USERS = '/appservices/v6/orgs/{org}/users';
const RULES = '/merlon/v1/orgs/{org}/sign-in-rules';

export const MAX_NAME_LENGTH = 100;
export const MAX_EMAIL_LENGTH = 254;
export const MAX_PHONE_LENGTH = 40;
export const INVITATION_DAYS = 7;

/** Narrower than the standard allows, so that an address is one recipient and nothing more to a mail server. */
export function isEmailAddress(text: string): boolean {
  return text.length <= MAX_EMAIL_LENGTH && /^[\w.+'%=&#/-]+@[a-z\d-]+(\.[a-z\d-]+)+$/i.test(text);
}

export interface UserDetails {
  email: string;
  first_name: string;
  last_name: string;
  phone: string;
}

export interface WireUser extends UserDetails {
  login_id: number;
  login_name: string;
  auth_method: 'PASSWORD' | 'SSO';
  /** As at the vendor: rights are in the grant. */
  role: 'DEPRECATED';
  /** The home tenant, where the caller may know it. */
  org_key: string | null;
  org_id: number | null;
  admin_login_version: number;
  /** The members below are Merlon's. A guest's home is another tenant. */
  kind: 'MEMBER' | 'GUEST' | 'OPERATOR';
  status: 'ACTIVE' | 'INVITED' | 'NO_ACCESS';
  /** Those in force in this tenant. */
  role_names: string[];
  has_codes: boolean;
  last_sign_in: string | null;
  /** The API keys and extension keys that stop with the account. */
  key_count: number;
  can_manage: boolean;
}

export interface NewUser extends UserDetails {
  /** A role in this tenant. */
  role_urn?: string | null;
  profiles?: ProfileTerms[] | null;
  /** Gives a one-time password, and sends no mail. */
  add_without_invite?: boolean;
}

/** How a person gets in. A password or a link is shown this once, and a link only if it was not mailed. */
export interface Welcome {
  password: string | null;
  link: string | null;
  mailed: boolean;
  mail_problem?: string;
  /** They need neither, and the link leads to the identity provider. */
  by_sso?: boolean;
}

interface OfUser {
  params: { userId: number };
}

export const listUsers = declareCall<{ answer: { success: true; message: string; users: WireUser[] } }>({
  ...reads,
  path: USERS,
});

/** 409 `EMAIL_IN_USE` if the address has an account. */
export const addUser = declareCall<{
  body: NewUser;
  answer: Welcome & { success: true; message: string; registration_status: 'SUCCESS'; login_id: number };
}>({ ...writes, method: 'POST', path: USERS });

export const updateUser = declareCall<
  OfUser & { body: UserDetails & { admin_login_version?: number }; answer: WireUser }
>({ ...writes, method: 'PUT', path: `${USERS}/{userId}` });

export const deleteUser = declareCall<OfUser & { answer: undefined }>({
  ...writes,
  method: 'DELETE',
  path: `${USERS}/{userId}`,
});

/** Takes this tenant out of a guest's profiles. 409 `MANAGED_ACCESS` if they have it as its MSSP's staff. */
export const removeGuest = declareCall<OfUser & { answer: undefined }>({
  ...writes,
  method: 'DELETE',
  path: '/merlon/v1/orgs/{org}/guests/{userId}',
});

export const RESETS = ['LINK', 'PASSWORD', 'CODES'] as const;
export type Reset = (typeof RESETS)[number];

/** Sends a new link, sets a one-time password, or turns one-time codes off. Each ends the person's sessions. */
export const resetCredentials = declareCall<OfUser & { body: { reset: Reset }; answer: Welcome }>({
  ...writes,
  method: 'POST',
  path: '/merlon/v1/orgs/{org}/users/{userId}/credentials',
});

export interface SignInRules {
  require_codes: boolean;
}

export const getSignInRules = declareCall<{ answer: SignInRules & { mail: boolean; sso_only: boolean } }>({
  ...reads,
  path: RULES,
});

export const setSignInRules = declareCall<{ body: SignInRules; answer: undefined }>({
  ...writes,
  method: 'PUT',
  path: RULES,
});
