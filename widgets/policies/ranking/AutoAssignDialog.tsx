import { useState, type ReactNode } from 'react';
import { searchDevices, type Device } from '../../../shared/api/devices';
import { autoAssignPolicy, previewGroupChange } from '../../../shared/api/policy-assignment';
import { useMessages } from '../../../shared/ui/catalogue';
import { ChangeDialog, useChanged } from '../../../shared/ui/changes';
import { CheckList } from '../../../shared/ui/CheckList';
import { AssignmentReview, usePreview } from '../../../shared/ui/groups/AssignmentReview';
import { Muted } from '../../../shared/ui/layout';
import { Loaded, Notice } from '../../../shared/ui/States';
import { useCall, useTenant } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { rankingMessages } from './messages';

const LISTED = 500;

/** Without `devices`, it finds all whose policy was chosen by hand, and none starts ticked. */
export function AutoAssignDialog({ devices: given }: { devices?: Device[] }): ReactNode {
  const t = useMessages(rankingMessages);
  const { client } = useTenant();
  const announce = useChanged();
  const body = {
    query: 'policy_override:true',
    rows: LISTED,
    sort: [{ field: 'name', order: 'ASC' as const }],
  };
  const found = useCall(searchDevices, given ? undefined : { body });
  const devices = given ?? found.data?.rows ?? [];
  const [ids, setIds] = useState(given?.map(({ id }) => id) ?? []);
  const preview = usePreview(
    previewGroupChange,
    ids.length > 0 ? { action: 'REMOVE_POLICY_OVERRIDE', asset_ids: ids } : undefined,
  );
  const counted = { devices: t.devices(ids.length) };

  async function submit(): Promise<void> {
    await preview.confirm();
    await client.call(autoAssignPolicy, { body: { deviceIds: ids } });
    announce('auto-assign', t.autoAssigned(counted), { device_ids: ids });
  }

  return (
    <ChangeDialog
      title={t.autoAssignTitle}
      width={560}
      submitLabel={t.autoAssignSubmit}
      isDisabled={ids.length === 0 || preview.isLoading}
      onSubmit={submit}
    >
      <Muted>{t.autoAssignHint}</Muted>
      <Loaded request={found} failureTitle={t.loadFailed}>
        {({ rows, total }) =>
          total === 0 ? (
            <Notice>{t.noneOverridden}</Notice>
          ) : (
            total > rows.length && <Notice>{t.firstOverridden({ count: rows.length, total })}</Notice>
          )
        }
      </Loaded>
      {devices.length > 0 && (
        <CheckList
          label={t.overridden}
          items={devices.map(({ id, name, policy_name }) => ({ id, name, hint: visible(policy_name ?? '') }))}
          chosen={ids}
          onChange={setIds}
        />
      )}
      {ids.length > 0 && (
        <AssignmentReview
          changes={[{ label: t.policyOf(counted), before: t.byHand, after: t.byGroups }]}
          preview={preview}
        />
      )}
    </ChangeDialog>
  );
}
