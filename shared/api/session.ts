/** Signing in, and a person's own account. */
import { declareCall } from './call';

const anonymous = { scope: 'anonymous', home: 'merlon', access: 'write' } as const;
const reads = { scope: 'self', home: 'merlon', access: 'read', method: 'GET' } as const;
const writes = { scope: 'self', home: 'merlon', access: 'write' } as const;
const CURRENT = '/auth/v1/sessions/current';
const USER = '/appservices/v5/user/{loginId}';

export const MIN_PASSWORD_LENGTH = 12;
export const MAX_PASSWORD_LENGTH = 256;
export const LOCALES = ['en-GB', 'en-US', 'ja-JP'] as const;
export type Locale = (typeof LOCALES)[number];

export interface Session {
  authenticated: true;
  loginId: number;
  loginName: string;
  firstName: string;
  lastName: string;
  authType: 'PASSWORD' | 'LINK' | 'SSO';
  isOperator: boolean;
  /** The tenant that a new tab opens. */
  currentOrgKey: string | null;
  expiresInSeconds: number;
  hasPassword: boolean;
  /** What must be done first: replacing a one-time password, or setting up one-time codes. */
  setUp?: 'password' | 'codes';
  /** The role that the session is previewing, and the tenant where that began. */
  emulation?: { roleUrn: string; roleName: string; orgKey: string };
}

export interface SignedOut {
  authenticated: false;
  loginUrl: string;
}

interface OfUser {
  params: { loginId: number | string };
}

/** After a right password, 401 `CODE_REQUIRED` asks for the same again with a one-time or recovery `code`. */
export const signIn = declareCall<{
  body: { username: string; password: string; code?: string };
  answer: Session;
}>({
  ...anonymous,
  method: 'POST',
  path: '/auth/v1/sessions',
});

export const signInWithLink = declareCall<{ body: { code: string }; answer: Session }>({
  ...anonymous,
  method: 'POST',
  path: '/merlon/v1/sessions/link',
});

/** Without a session it is 401, or with `redirectURL`, the sign-in address that leads back there. */
export const getSession = declareCall<{ query: { redirectURL?: string }; answer: Session | SignedOut }>({
  ...reads,
  scope: 'anonymous',
  path: CURRENT,
});

export const signOut = declareCall<{ answer: undefined }>({ ...writes, method: 'DELETE', path: CURRENT });

/** It sets only the default for new tabs: every request names its own tenant. */
export const switchTenant = declareCall<{
  query: { masquerade?: string };
  body: { org_id?: number; org_key?: string };
  answer: Session;
}>({ ...writes, method: 'PUT', path: CURRENT });

export interface Licence {
  version: number;
  text: string;
}

export const listLicences = declareCall<{ answer: { eulas: Licence[] } }>({
  ...reads,
  path: '/appservices/v5/eulas',
});

export const getAcceptedLicence = declareCall<OfUser & { answer: { version: number | null } }>({
  ...reads,
  path: `${USER}/eula`,
});

export const acceptLicence = declareCall<OfUser & { body: { version: number }; answer: undefined }>({
  ...writes,
  method: 'PUT',
  path: `${USER}/eula`,
});

/** `loginId` is the e-mail address here. The answer is the same whether or not the account exists. */
export const requestPasswordReset = declareCall<OfUser & { answer: { by_mail: boolean } }>({
  ...anonymous,
  method: 'GET',
  path: `${USER}/password`,
});

export const resetPassword = declareCall<
  OfUser & { body: { newResetCode: string; password: string }; answer: undefined }
>({ ...anonymous, method: 'POST', path: `${USER}/password` });

export const changePassword = declareCall<
  OfUser & { body: { oldPassword: string; password: string }; answer: undefined }
>({ ...writes, method: 'PUT', path: `${USER}/password` });

export const getLocale = declareCall<OfUser & { answer: { locale: Locale; is_default?: true } }>({
  ...reads,
  path: `${USER}/locale`,
});

export const setLocale = declareCall<OfUser & { body: { locale: Locale }; answer: undefined }>({
  ...writes,
  method: 'POST',
  path: `${USER}/locale`,
});
