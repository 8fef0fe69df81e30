/** A person's own second step at sign-in: codes from an authenticator app (TOTP), and recovery codes. */
import { declareCall } from './call';

const CODES = '/merlon/v1/one-time-codes';
const own = { scope: 'self', home: 'merlon' } as const;
const writes = { ...own, access: 'write', method: 'POST' } as const;

export const getCodeStatus = declareCall<{
  answer: { enabled: boolean; required: boolean; recovery_codes_left: number };
}>({ ...own, access: 'read', method: 'GET', path: CODES });

/** Nothing changes at sign-in until a code confirms that the app has the secret. */
export const beginCodes = declareCall<{
  body: { password: string };
  answer: { secret: string; uri: string };
}>({
  ...writes,
  path: CODES,
});

export const confirmCodes = declareCall<{ body: { code: string }; answer: { recovery_codes: string[] } }>({
  ...writes,
  path: `${CODES}/_confirm`,
});

export const renewRecoveryCodes = declareCall<{
  body: { password: string };
  answer: { recovery_codes: string[] };
}>({ ...writes, path: `${CODES}/_renew` });

export const turnOffCodes = declareCall<{ body: { password: string }; answer: undefined }>({
  ...writes,
  path: `${CODES}/_disable`,
});
