/** How a gateway's state and certificate are shown. */
import type { ReactNode } from 'react';
import { isApplianceOffline } from '../../shared/api/compute-resources';
import type { CertificateFacts, Gateway } from '../../shared/api/gateways';
import { DAY } from '../../shared/time/relative';
import { useMessages } from '../../shared/ui/catalogue';
import { Pill } from '../../shared/ui/controls';
import { useLabel } from '../../shared/ui/labels';
import { Facts } from '../../shared/ui/Panel';
import { useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { Time } from '../../shared/ui/Time';
import { gatewayMessages } from './messages';

const WARNING_DAYS = 30;

export type OfGateway = { gateway: Gateway };

export const nameOf = ({ name, uuid }: Gateway): string => visible(name ?? uuid);
export const isUpgrading = ({ status }: Gateway): boolean => status === 'UPGRADING';

export function Status({ gateway }: OfGateway): ReactNode {
  const label = useLabel();
  const tone = isApplianceOffline(gateway)
    ? 'critical'
    : isUpgrading(gateway)
      ? 'accent'
      : gateway.status === 'ONLINE'
        ? 'good'
        : 'plain';
  return gateway.status && <Pill $tone={tone}>{label(gateway.status)}</Pill>;
}

export function Expiry({ certificate }: { certificate: CertificateFacts | undefined }): ReactNode {
  const t = useMessages(gatewayMessages);
  const days = Math.ceil((Date.parse(certificate?.valid_to ?? '') - useTenant().now()) / DAY);
  if (Number.isNaN(days)) return null;
  if (days <= 0) return <Pill $tone="critical">{t.expired}</Pill>;
  return <Pill $tone={days <= WARNING_DAYS ? 'warning' : 'plain'}>{t.daysLeft(days)}</Pill>;
}

export function Certificate({ certificate }: { certificate: CertificateFacts | undefined }): ReactNode {
  const t = useMessages(gatewayMessages);
  const { subject, names, issuer, valid_to, fingerprint } = certificate ?? {};
  return (
    <Facts
      whenEmpty={t.noCertificate}
      facts={[
        [t.subject, visible(subject ?? '')],
        [t.names, visible(names ?? '')],
        [t.issuer, visible(issuer ?? '')],
        [
          t.expires,
          valid_to && (
            <>
              <Time value={valid_to} /> <Expiry certificate={certificate} />
            </>
          ),
        ],
        [t.fingerprint, visible(fingerprint ?? '').replaceAll(':', ' ')],
      ]}
    />
  );
}
