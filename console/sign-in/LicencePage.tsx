import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { acceptLicence, signOut, type Licence, type Session } from '../../shared/api/session';
import { useMessages } from '../../shared/ui/catalogue';
import { Button } from '../../shared/ui/controls';
import { Prose } from '../../shared/ui/layout';
import { useAction } from '../../shared/ui/request';
import { Failure } from '../../shared/ui/States';
import { color, radius } from '../../shared/ui/tokens';
import { clientFor, endSession } from '../session';
import { FormPage } from './FormPage';
import { signInMessages } from './messages';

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
  const declining = useAction();

  async function accept(): Promise<void> {
    await clientFor().call(acceptLicence, {
      params: { loginId: session.loginId },
      body: { version: licence.version },
    });
    onAccepted();
  }

  async function decline(): Promise<void> {
    await clientFor().call(signOut, {});
    endSession('left');
  }

  const footer = <Button onClick={() => declining.run(decline)}>{t.decline}</Button>;
  return (
    <FormPage
      title={t.licenceTitle}
      width={600}
      submit={{ label: t.accept, isValid: true, run: accept }}
      footer={footer}
    >
      <Terms tabIndex={0}>{licence.text}</Terms>
      {declining.error && <Failure error={declining.error} />}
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
