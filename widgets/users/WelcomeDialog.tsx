import type { ReactNode } from 'react';
import { INVITATION_DAYS as days, type Welcome } from '../../shared/api/users';
import { useMessages } from '../../shared/ui/catalogue';
import { CopyBox } from '../../shared/ui/CopyBox';
import { ResultDialog } from '../../shared/ui/ResultDialog';
import { Notice } from '../../shared/ui/States';
import { userMessages } from './messages';

export function WelcomeDialog({ email, welcome }: { email: string; welcome: Welcome }): ReactNode {
  const t = useMessages(userMessages);
  const { mailed, mail_problem, link, password, by_sso } = welcome;
  return (
    <ResultDialog title={t.welcomeTitle({ email })} width={540}>
      {mailed && <Notice tone="good">{t.mailed({ email })}</Notice>}
      {mail_problem && <Notice tone="warning">{t.mailFailed({ reason: mail_problem })}</Notice>}
      {link && <p>{by_sso ? t.ssoAbout : t.linkAbout({ days })}</p>}
      {link && <CopyBox label={t.link} value={link} />}
      {password && <p>{t.passwordAbout({ days })}</p>}
      {password && <CopyBox label={t.oneTimePassword} value={password} />}
    </ResultDialog>
  );
}
