import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { acceptLicence, type Licence, type Session } from '../../shared/api/session';
import { useMessages } from '../../shared/ui/catalogue';
import { Prose } from '../../shared/ui/layout';
import { color, radius } from '../../shared/ui/tokens';
import { clientFor } from '../session';
import { FormPage } from './FormPage';
import { signInMessages } from './messages';
import { SignOutButton } from './SignOutButton';

export function LicencePage({
  session,
  licence,
  onAccepted,
}: {
  session: Session;
  licence: Licence;
  onAccepted: () => void;
}): ReactNode {
  const t = useMessages(signInMessages);

  async function accept(): Promise<void> {
    await clientFor().call(acceptLicence, {
      params: { loginId: session.loginId },
      body: { version: licence.version },
    });
    onAccepted();
  }

  const footer = <SignOutButton label={t.decline} />;
  return (
    <FormPage
      title={t.licenceTitle}
      width={600}
      submit={{ label: t.accept, isValid: true, run: accept }}
      footer={footer}
    >
      <Terms tabIndex={0}>{licence.text}</Terms>
    </FormPage>
  );
}

const Terms = styled(Prose)`
  max-height: 44vh;
  padding: 12px;
  overflow: auto;
  border-radius: ${radius.control};
  background: ${color.sunken};
`;
