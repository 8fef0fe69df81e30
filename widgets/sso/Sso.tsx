import { useEffect, useRef, type ReactNode } from 'react';
import { styled } from 'styled-components';
import * as api from '../../shared/api/sso';
import { useMessages } from '../../shared/ui/catalogue';
import { LinkButton, Pill } from '../../shared/ui/controls';
import { Forbidden } from '../../shared/ui/Forbidden';
import { useEvent, useWidth } from '../../shared/ui/hooks';
import { Stack } from '../../shared/ui/layout';
import { NARROW_WIDTH, ScrollingPage } from '../../shared/ui/page';
import { PageTitle } from '../../shared/ui/PageTitle';
import { saveFile } from '../../shared/ui/save-file';
import { Loaded, Notice } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { Domains } from './Domains';
import { ssoMessages } from './messages';
import { Migration } from './Migration';
import { CertificateLine, Copyable, isOnlyWayIn, Step, type StepProps } from './parts';
import { Provider } from './Provider';
import { Recovery } from './Recovery';

export function Sso(): ReactNode {
  return useTenant().can(api.getSaml) ? <Settings /> : <Forbidden />;
}

function Settings(): ReactNode {
  const t = useMessages(ssoMessages);
  const { tenant, can, emit } = useTenant();
  const root = useRef<HTMLDivElement>(null);
  const isNarrow = useWidth(root) < NARROW_WIDTH;
  const request = useCall(api.getSaml, {});
  const { data } = request;
  const standing = data && (isOnlyWayIn(data) ? 'only' : data.samlConfig?.enabled ? 'on' : 'off');

  const isReady = Boolean(data);
  const announce = useEvent(() => emit('ready', {}));
  useEffect(() => {
    if (isReady) announce();
  }, [isReady, announce]);

  return (
    <ScrollingPage ref={root} $isNarrow={isNarrow}>
      <PageTitle
        title={t.title}
        isNarrow={isNarrow}
        aside={
          standing && <Pill $tone={standing === 'off' ? 'plain' : 'good'}>{t[`state_${standing}`]}</Pill>
        }
      />
      {tenant.kind === 'linked' && <Notice>{t.linkedNote}</Notice>}
      <Loaded request={request} failureTitle={t.loadFailed}>
        {(state) => {
          const step: StepProps = { state, whyNot: !state.canManage && t.holdsMore };
          return (
            <>
              {step.whyNot && can(api.saveSaml) && <Notice tone="warning">{step.whyNot}</Notice>}
              <Columns>
                <Stack>
                  <Service {...state.serviceProvider} />
                  <Provider {...step} />
                </Stack>
                <Stack>
                  <Domains />
                  <Recovery {...step} />
                  <Migration {...step} />
                </Stack>
              </Columns>
            </>
          );
        }}
      </Loaded>
    </ScrollingPage>
  );
}

function Service({ entityId, acsUrl, signInUrl }: api.SsoState['serviceProvider']): ReactNode {
  const t = useMessages(ssoMessages);
  return (
    <Step title={t.service} about={t.serviceAbout}>
      <Copyable label={t.serviceEntity} value={entityId} />
      <Copyable label={t.acsUrl} value={acsUrl} />
      <Copyable label={t.signInUrl} value={signInUrl} />
      <Stack $gap={2}>
        <span>{t.signingCertificate}</span>
        <Loaded request={useCall(api.listSigningCertificates, {})}>
          {({ certificates }) =>
            certificates.map((certificate) => (
              <CertificateLine key={certificate.fingerprint} certificate={certificate}>
                <LinkButton onClick={() => saveFile(new Blob([certificate.pem]), 'merlon-saml.pem')}>
                  {t.download}
                </LinkButton>
              </CertificateLine>
            ))
          }
        </Loaded>
      </Stack>
    </Step>
  );
}

const Columns = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(440px, 100%), 1fr));
  gap: 12px;
`;
