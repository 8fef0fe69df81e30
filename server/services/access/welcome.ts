/** Gets a person their way in: by mail where that works, and otherwise through the administrator. */
import { INVITATION_DAYS, type Welcome } from '../../../shared/api/users';
import { DAY } from '../../../shared/time/relative';
import { causeOf } from '../../errors';
import type { Exchange } from '../../gateway/exchange';
import { atBrandHost, brandedMail } from '../branding/letters';
import { resetLink, signOnLink } from '../links';
import { hashPassword, randomCode } from '../secrets';
import type { User } from '../users';

const INVITATION_LIFETIME = INVITATION_DAYS * DAY;
const MAILS_PER_CALLER = 100;

export const NO_WELCOME: Welcome = { password: null, link: null, mailed: false };

type PasswordFields = Pick<User, 'passwordHash' | 'passwordEndsAt'>;

export async function oneTimePassword(): Promise<{ password: string; fields: PasswordFields }> {
  const password = Array.from({ length: 4 }, () => randomCode(4)).join('-');
  const passwordHash = await hashPassword(password);
  return { password, fields: { passwordHash, passwordEndsAt: Date.now() + INVITATION_LIFETIME } };
}

export async function sendLink({ core, caller, tenant }: Exchange, user: User): Promise<Welcome> {
  const by_sso = core.sso.replacesPasswordOf(user);
  const link = by_sso
    ? signOnLink(core, tenant.id)
    : atBrandHost(core, tenant.key, await resetLink(core, user, INVITATION_LIFETIME)).href;
  const welcome = { ...NO_WELCOME, by_sso };
  if (!core.sendMail) return { ...welcome, link };

  const isNew = user.lastSignIn === undefined;
  const mail = brandedMail(core, { to: user.email, org: tenant.key }, (product) => ({
    subject: isNew ? `Your invitation to ${product}` : `Your link to ${product}`,
    paragraphs: [
      isNew
        ? `${caller.name} has invited you to ${tenant.name} in ${product}.`
        : `${caller.name} has sent you a new link to ${product}.`,
      by_sso ? 'Sign in with your organisation’s account:' : 'To choose your password, open:',
      new URL(link),
      ...(by_sso ? [] : [`The link works once, within ${INVITATION_DAYS} days.`]),
    ],
  }));
  try {
    core.throttle.attempt(`invitations by ${caller.id}`, MAILS_PER_CALLER);
    await core.sendMail(mail);
    return { ...welcome, mailed: true };
  } catch (error) {
    return { ...welcome, link, mail_problem: causeOf(error) };
  }
}
