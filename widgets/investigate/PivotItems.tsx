/** What this area adds to the value menus of devices and hashes, in whichever widget they appear. */
import type { ReactNode } from 'react';
import { processSearch } from '../../shared/api/investigate';
import { clause } from '../../shared/query/escape';
import { activityQueryForHash, toSearch } from '../../shared/search/destinations';
import { useMessages } from '../../shared/ui/catalogue';
import { MenuItem } from '../../shared/ui/Menu';
import { useTenant } from '../../shared/ui/tenant';
import { investigateMessages } from './messages';

export function DeviceActivityItem({ deviceId }: { deviceId: string }): ReactNode {
  const t = useMessages(investigateMessages);
  const { navigate } = useTenant();
  return (
    <MenuItem onSelect={() => navigate(toSearch(clause('device_id', deviceId)))}>{t.deviceActivity}</MenuItem>
  );
}

export function HashActivityItem({ hash }: { hash: string }): ReactNode {
  const t = useMessages(investigateMessages);
  const { navigate, whyNot } = useTenant();
  const scope = whyNot(processSearch.start) ? 'observations' : 'processes';
  return (
    <MenuItem onSelect={() => navigate(toSearch(activityQueryForHash(hash), scope))}>
      {t.hashActivity}
    </MenuItem>
  );
}
