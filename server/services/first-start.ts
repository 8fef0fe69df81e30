import type { Core } from '../core';
import { hashPassword, randomSecret } from './secrets';

const OPERATOR_EMAIL = 'admin@merlon.example';

export interface FirstCredentials {
  admin: { email: string; password: string };
  apiToken: string;
}

/** Makes the operator if there is none. The credentials are given this once and never stored in clear. */
export async function ensureOperator(
  core: Core,
  email = OPERATOR_EMAIL,
): Promise<FirstCredentials | undefined> {
  if (core.users.operator()) return undefined;
  const password = randomSecret();
  const holder = { isOperator: true };
  const passwordHash = await hashPassword(password);
  const apiToken = await core.apiKeys.create('Operator', holder);
  const user = await core.users.add({
    ...holder,
    email,
    firstName: 'Administrator',
    lastName: '',
    passwordHash,
  });
  return { admin: { email: user.email, password }, apiToken };
}
