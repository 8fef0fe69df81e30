/** What this area adds beside devices in the inventory. */
import type { ReactNode } from 'react';
import { changeGroupMembers } from '../../shared/api/asset-groups';
import type { SlotProps } from '../../shared/element/slots';
import { useMessages } from '../../shared/ui/catalogue';
import { Opener } from '../../shared/ui/changes';
import { onDemand } from '../../shared/ui/lazy';
import { groupMessages } from './messages';

const ChooseGroupDialog = onDemand(async () => (await import('./ChooseGroupDialog')).ChooseGroupDialog);

export function GroupButton({ target }: SlotProps['device.buttons']): ReactNode {
  const t = useMessages(groupMessages);
  if (!('devices' in target || 'search' in target)) return null;
  return (
    <Opener call={changeGroupMembers} dialog={<ChooseGroupDialog target={target} />}>
      {t.groupButton}
    </Opener>
  );
}
