import type { ReactNode } from 'react';
import { toDevice } from '../../shared/search/fleet-links';
import { useMessages } from '../../shared/ui/catalogue';
import { MenuItem } from '../../shared/ui/Menu';
import { useTenant } from '../../shared/ui/tenant';
import { devicePageMessages } from './messages';

export function OpenDeviceItem({ deviceId }: { deviceId: string }): ReactNode {
  const { navigate } = useTenant();
  return (
    <MenuItem onSelect={() => navigate(toDevice(deviceId))}>{useMessages(devicePageMessages).open}</MenuItem>
  );
}
