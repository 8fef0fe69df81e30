import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Certificate, SsoState } from '../../shared/api/sso';
import { DAY } from '../../shared/time/relative';
import { useMessages } from '../../shared/ui/catalogue';
import { Pill } from '../../shared/ui/controls';
import { CopyBox } from '../../shared/ui/CopyBox';
import { Muted, Row, Spacer, Stack, Strong } from '../../shared/ui/layout';
import { Card } from '../../shared/ui/page';
import { useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { useFormats } from '../../shared/ui/Time';
import { font } from '../../shared/ui/tokens';
import { ssoMessages } from './messages';

const EXPIRY_WARNING = 30 * DAY;

export interface StepProps {
  state: SsoState;
  /** Why the person may change none of it. */
  whyNot: string | false;
}

export function isOnlyWayIn({ migration }: SsoState): boolean {
  return migration === 'completed' || migration === 'confirmed';
}

export function Step({
  title,
  about,
  actions,
  children,
}: {
  title: string;
  about?: string;
  actions?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  return (
    <Card as="section" aria-label={title}>
      <Stack $gap={8}>
        <Row $wrap style={{ minHeight: 32 }}>
          <Strong as="h2" style={{ fontSize: 15 }}>
            {title}
          </Strong>
          <Spacer />
          {actions}
        </Row>
        {about && <Muted>{about}</Muted>}
        {children}
      </Stack>
    </Card>
  );
}

export function Copyable({ label, value }: { label: string; value: string }): ReactNode {
  return (
    <Stack $gap={2}>
      <span>{label}</span>
      <CopyBox label={label} value={value} />
    </Stack>
  );
}

export function CertificateLine({
  certificate,
  children,
}: {
  certificate: Certificate;
  children?: ReactNode;
}): ReactNode {
  const t = useMessages(ssoMessages);
  const expiry = Date.parse(certificate.expires);
  const date = useFormats().time(expiry, 'date');
  const left = expiry - useTenant().now();
  return (
    <div>
      <Row $wrap>
        {visible(certificate.subject)}
        <Pill $tone={left <= 0 ? 'critical' : left < EXPIRY_WARNING ? 'warning' : 'plain'}>
          {left <= 0 ? t.expired({ date }) : t.expires({ date })}
        </Pill>
        {children}
      </Row>
      <Fingerprint>{certificate.fingerprint}</Fingerprint>
    </div>
  );
}

const Fingerprint = styled(Muted)`
  font: 11px/18px ${font.mono};
  overflow-wrap: anywhere;
`;
