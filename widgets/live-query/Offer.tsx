import type { ReactNode } from 'react';
import { startRun } from '../../shared/api/live-query';
import type { SlotProps } from '../../shared/element/slots';
import { toLiveQuery } from '../../shared/search/live-query-links';
import { defineMessages, useMessages } from '../../shared/ui/catalogue';
import { MenuItem } from '../../shared/ui/Menu';
import { useTenant } from '../../shared/ui/tenant';

const messages = defineMessages('live-query-offer', { offer: 'Live query' });

export function LiveQueryItem({ deviceId }: SlotProps['device.actions']): ReactNode {
  const t = useMessages(messages);
  const { can, whyNot, navigate } = useTenant();
  if (!can(startRun)) return null;
  return (
    <MenuItem whyNot={whyNot(startRun)} onSelect={() => navigate(toLiveQuery({ view: 'new', deviceId }))}>
      {t.offer}
    </MenuItem>
  );
}
