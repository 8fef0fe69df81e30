/** Says on a USB alert whether its drive is approved by now, and offers to approve it. */
import type { ReactNode } from 'react';
import type { Alert } from '../../shared/api/alert';
import { addApprovals, searchApprovals } from '../../shared/api/device-control';
import { MAX_SEARCH_DEPTH } from '../../shared/api/search';
import { useMessages } from '../../shared/ui/catalogue';
import { Opener } from '../../shared/ui/changes';
import { Row } from '../../shared/ui/layout';
import { Section } from '../../shared/ui/Panel';
import { Loaded } from '../../shared/ui/States';
import { useCall } from '../../shared/ui/tenant';
import { coverOf, usbIdOf } from '../../shared/usb/approvals';
import { statusPill } from './describe';
import { ApproveDialog } from './dialogs';
import { usbMessages } from './messages';

export function AlertSection({ alert }: { alert: Alert }): ReactNode {
  const t = useMessages(usbMessages);
  const vendor_id = alert.type === 'DEVICE_CONTROL' ? usbIdOf(alert.vendor_id ?? '') : undefined;
  const request = useCall(searchApprovals, vendor_id ? { body: { rows: MAX_SEARCH_DEPTH } } : undefined);
  if (!vendor_id || !(request.isLoading || request.data || request.error)) return null;
  const { vendor_name, product_name, serial_number } = alert;
  const drive = {
    vendor_id,
    product_id: usbIdOf(alert.product_id ?? ''),
    serial_number,
    vendor_name,
    product_name,
  };
  return (
    <Section title={t.usbApproval}>
      <Loaded request={request}>
        {({ rows }) => {
          const isApproved = coverOf(rows)(drive);
          return (
            <Row>
              {statusPill({ status: isApproved ? 'APPROVED' : 'UNAPPROVED' }, t)}
              {!isApproved && (
                <Opener call={addApprovals} look="link" dialog={<ApproveDialog drives={[drive]} />}>
                  {t.approve}
                </Opener>
              )}
            </Row>
          );
        }}
      </Loaded>
    </Section>
  );
}
