import type { ReactNode } from 'react';
import type { Delivery, DeliveryStatus } from '../../api/deliveries';
import { useMessages } from '../catalogue';
import { Pill, type Tone } from '../controls';
import { Notice } from '../States';
import { useTenant } from '../tenant';
import { deliveryMessages } from './messages';

const TONES: Partial<Record<DeliveryStatus, Tone>> = { PENDING: 'accent', SENT: 'good', FAILED: 'critical' };

export function isRetrying({ status, error }: Pick<Delivery, 'status'> & Partial<Delivery>): boolean {
  return status === 'PENDING' && Boolean(error);
}

export function DeliveryPill({
  count,
  ...delivery
}: Pick<Delivery, 'status'> & Partial<Delivery> & { count?: number }): ReactNode {
  const t = useMessages(deliveryMessages);
  const [words, tone] = isRetrying(delivery)
    ? [t.retrying, 'warning' as const]
    : [t[delivery.status], TONES[delivery.status]];
  return <Pill $tone={tone}>{count === undefined ? words : `${words} (${count})`}</Pill>;
}

/** Says why nothing, or no mail, will leave this tenant. */
export function SendingNotice({ canMail }: { canMail: boolean | undefined }): ReactNode {
  const t = useMessages(deliveryMessages);
  if (useTenant().tenant.kind === 'demo') return <Notice>{t.demo}</Notice>;
  return canMail === false && <Notice tone="warning">{t.noMail}</Notice>;
}
