/** Checking a password, within the limits on guessing. */
import { invalid } from '../../errors';
import type { Exchange } from '../../gateway/exchange';
import { isPassword } from '../secrets';
import type { User } from '../users';

export const FAILURES_PER_ACCOUNT = 10;
export const FAILURES_PER_ADDRESS = 50;

export async function tryPassword(
  { core, ip }: Exchange,
  email: string,
  password: string,
): Promise<User | undefined> {
  const [byAddress, byAccount] = [`password ${ip}`, `password ${ip} ${email.trim().toLowerCase()}`];
  core.throttle.attempt(byAddress, FAILURES_PER_ADDRESS);
  core.throttle.attempt(byAccount, FAILURES_PER_ACCOUNT);
  const hash = core.users.byEmail(email)?.passwordHash;
  const isRight = await isPassword(password, hash);
  // The account is read again, since it may have been reset or deleted during the hashing.
  const user = core.users.byEmail(email);
  if (!isRight || !user || user.passwordHash !== hash || (user.passwordEndsAt ?? Infinity) <= Date.now())
    return undefined;
  core.throttle.forgive(byAddress);
  core.throttle.forgive(byAccount);
  return user;
}

/** For changes that an unattended session must not be enough for. `field` is the request's name for the password. */
export async function checkOwnPassword(exchange: Exchange, password: string, field: string): Promise<User> {
  const user = await tryPassword(exchange, exchange.person.user.email, password);
  if (!user) throw invalid('That is not your current password.', field);
  return user;
}
