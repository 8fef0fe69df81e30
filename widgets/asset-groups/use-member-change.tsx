import type { ReactNode } from 'react';
import { changeGroupMembers, type AssetGroup, type MemberAction } from '../../shared/api/asset-groups';
import type { Device } from '../../shared/api/devices';
import { previewGroupChange } from '../../shared/api/policy-assignment';
import { useMessages } from '../../shared/ui/catalogue';
import { useChanged } from '../../shared/ui/changes';
import { AssignmentReview, usePreview } from '../../shared/ui/groups/AssignmentReview';
import { Muted } from '../../shared/ui/layout';
import { useTenant } from '../../shared/ui/tenant';
import { groupMessages } from './messages';

const NAMED = 10;
const PREVIEWS = { CREATE: 'ADD_MEMBERS', REMOVE: 'REMOVE_MEMBERS' } as const;

export type Named = Pick<Device, 'id' | 'name'>;

interface MemberChange {
  review: ReactNode;
  isWaiting: boolean;
  save: () => Promise<void>;
}

/** The review and the save of adding or removing members by hand. It rests without a group. */
export function useMemberChange(
  group: AssetGroup | undefined,
  action: MemberAction,
  devices: Named[],
): MemberChange {
  const t = useMessages(groupMessages);
  const { client } = useTenant();
  const announce = useChanged();
  const asset_ids = devices.map(({ id }) => id);
  const preview = usePreview(
    previewGroupChange,
    group && devices.length > 0
      ? { action: PREVIEWS[action], asset_group_ids: [group.id], asset_ids }
      : undefined,
  );
  const counted = { name: group?.name ?? '', devices: t.devices(devices.length) };

  async function save(): Promise<void> {
    if (!group) return;
    await preview.confirm();
    const body = { action, external_member_ids: asset_ids.map(String) };
    await client.call(changeGroupMembers, { params: { groupId: group.id }, body });
    const name = action === 'CREATE' ? 'add-group-members' : 'remove-group-members';
    announce(name, t[`done_${action}`](counted), { id: group.id, device_ids: asset_ids });
  }

  const who = devices.length > NAMED ? counted.devices : devices.map(({ name }) => name).join(', ');
  const change = { label: t.membersOf(counted), [action === 'CREATE' ? 'after' : 'before']: who };
  const review = (
    <>
      <AssignmentReview changes={[change]} preview={preview} />
      {action === 'REMOVE' && group?.query && <Muted>{t.staysByCriteria}</Muted>}
    </>
  );
  return { review, isWaiting: preview.isLoading, save };
}
