/** The way to a live session from wherever one device is shown. */
import type { ReactNode } from 'react';
import { startSession } from '../../shared/api/live-response';
import { hasSensor } from '../../shared/devices/state';
import type { SlotProps } from '../../shared/element/slots';
import { toLiveResponse } from '../../shared/search/fleet-links';
import { defineMessages, useMessages } from '../../shared/ui/catalogue';
import { Button } from '../../shared/ui/controls';
import { MenuItem } from '../../shared/ui/Menu';
import { PageLink } from '../../shared/ui/PageLink';
import { useTenant } from '../../shared/ui/tenant';

const messages = defineMessages('live-response-offers', { offer: 'Live response' });

export function LiveResponseItem({ deviceId }: SlotProps['device.actions']): ReactNode {
  const t = useMessages(messages);
  const { can, whyNot, navigate } = useTenant();
  if (!can(startSession)) return null;
  return (
    <MenuItem whyNot={whyNot(startSession)} onSelect={() => navigate(toLiveResponse(deviceId))}>
      {t.offer}
    </MenuItem>
  );
}

export function LiveResponseButton({ target }: SlotProps['device.buttons']): ReactNode {
  const t = useMessages(messages);
  const { can, whyNot } = useTenant();
  if ('devices' in target && !target.devices.every(hasSensor)) return null;
  const [id, ...more] =
    'devices' in target ? target.devices.map((device) => device.id) : 'ids' in target ? target.ids : [];
  if (id === undefined || more.length > 0 || !can(startSession)) return null;
  const refusal = whyNot(startSession);
  return refusal ? (
    <Button disabled title={refusal}>
      {t.offer}
    </Button>
  ) : (
    <PageLink to={toLiveResponse(id)} look="button">
      {t.offer}
    </PageLink>
  );
}
