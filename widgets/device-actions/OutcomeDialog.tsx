import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { oppositeOf, type DeviceAction } from '../../shared/devices/orders';
import { toInbox } from '../../shared/search/fleet-links';
import { useMessages } from '../../shared/ui/catalogue';
import { Button } from '../../shared/ui/controls';
import { deviceMessages, useDeviceLabel } from '../../shared/ui/devices/messages';
import { RequestList } from '../../shared/ui/devices/RequestList';
import { useRequests } from '../../shared/ui/devices/use-requests';
import { Dialog } from '../../shared/ui/Dialog';
import { takeFocus } from '../../shared/ui/focus';
import { Muted, Row, Spacer } from '../../shared/ui/layout';
import { PageLink } from '../../shared/ui/PageLink';
import { scrollCue } from '../../shared/ui/scroll-cue';
import { useTenant } from '../../shared/ui/tenant';
import { actionMessages } from './messages';

const MAX_LISTED = 50;

interface Props {
  action: DeviceAction;
  ids: number[];
  whom: string;
  onUndo: (opposite: DeviceAction) => void;
}

/** Follows an action that has just been asked for, device by device. */
export function OutcomeDialog({ action, ids, whom, onUndo }: Props): ReactNode {
  const t = useMessages(actionMessages);
  const words = useMessages(deviceMessages);
  const actionLabel = useDeviceLabel('action_');
  const { tenant, show } = useTenant();
  const listed = ids.slice(0, MAX_LISTED);
  // Each device's newest request of this kind is the one just made.
  const request = useRequests({ criteria: { action: [action], device_id: listed }, rows: listed.length });
  const opposite = oppositeOf(action);
  const close = (): void => show(undefined);
  return (
    <Dialog title={t.dialogTitle({ action: actionLabel(action), devices: whom })} width={520} onClose={close}>
      <p>{t.requested({ devices: words.devices(ids.length), tenant: tenant.name })}</p>
      <Scrolling role="group" aria-label={t.devices} tabIndex={0}>
        <RequestList request={request} by="device" whenEmpty={t.noRecent} />
      </Scrolling>
      {ids.length > listed.length && <Muted>{t.moreInInbox({ count: ids.length - listed.length })}</Muted>}
      <Row $wrap>
        <PageLink to={toInbox()}>{t.openInbox}</PageLink>
        <Spacer />
        {opposite && (
          <Button onClick={() => onUndo(opposite)}>{t.item({ action: actionLabel(opposite) })}</Button>
        )}
        <Button ref={takeFocus} $look="primary" onClick={close}>
          {t.close}
        </Button>
      </Row>
    </Dialog>
  );
}

const Scrolling = styled.div`
  max-height: 264px;
  overflow: auto;
  ${scrollCue}
`;
