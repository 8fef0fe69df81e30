import type { ReactNode } from 'react';
import { deleteAssetGroup, updateAssetGroup, type AssetGroup } from '../../shared/api/asset-groups';
import { previewGroupChange } from '../../shared/api/policy-assignment';
import { useMessages } from '../../shared/ui/catalogue';
import { DangerDialog, Opener } from '../../shared/ui/changes';
import { AssignmentReview, usePreview } from '../../shared/ui/groups/AssignmentReview';
import { useTenant } from '../../shared/ui/tenant';
import { GroupDialog } from './GroupDialog';
import { groupMessages } from './messages';

interface Props {
  group: AssetGroup;
  onDeleted: () => void;
}

function DeleteDialog({ group, onDeleted }: Props): ReactNode {
  const t = useMessages(groupMessages);
  const { client } = useTenant();
  const { id, name } = group;
  const preview = usePreview(previewGroupChange, { action: 'ASSET_GROUPS_DELETE', asset_group_ids: [id] });

  async function submit(): Promise<void> {
    await preview.confirm();
    await client.call(deleteAssetGroup, { params: { groupId: id } });
  }

  const before = t.groupWith({ name, devices: t.devices(group.member_count) });
  return (
    <DangerDialog
      title={t.removeTitle({ name })}
      width={560}
      submitLabel={t.removeSubmit}
      isDisabled={preview.isLoading}
      change={submit}
      onDone={onDeleted}
      news={['delete-asset-group', t.removedToast({ name }), { id }]}
    >
      <AssignmentReview changes={[{ label: t.group, before }]} preview={preview} />
    </DangerDialog>
  );
}

export function GroupActions({ group, onDeleted }: Props): ReactNode {
  const t = useMessages(groupMessages);
  return (
    <>
      <Opener call={updateAssetGroup} dialog={<GroupDialog group={group} />}>
        {t.edit}
      </Opener>
      <Opener call={deleteAssetGroup} dialog={<DeleteDialog {...{ group, onDeleted }} />}>
        {t.remove}
      </Opener>
    </>
  );
}
