import { useState, type ReactNode } from 'react';
import { changeGroupMembers, MAX_MEMBERS_AT_ONCE, type MemberAction } from '../../shared/api/asset-groups';
import { searchDevices, type Device, type DeviceFilter } from '../../shared/api/devices';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog } from '../../shared/ui/changes';
import { SelectField } from '../../shared/ui/Field';
import { FieldPairs } from '../../shared/ui/FieldPairs';
import { Loaded, Notice } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { groupMessages } from './messages';
import { useAllGroups } from '../../shared/ui/groups/use-all-groups';
import { useMemberChange } from './use-member-change';

const ACTIONS: MemberAction[] = ['CREATE', 'REMOVE'];

/** A search's devices are read when it opens, so that what is changed is what was counted. */
export function ChooseGroupDialog({
  target,
}: {
  target: { devices: Device[] } | { search: DeviceFilter };
}): ReactNode {
  const t = useMessages(groupMessages);
  const { can } = useTenant();
  const groups = useAllGroups();
  const found = useCall(
    searchDevices,
    'search' in target ? { body: { ...target.search, rows: MAX_MEMBERS_AT_ONCE } } : undefined,
  );
  const isTooMany = (found.data?.total ?? 0) > MAX_MEMBERS_AT_ONCE;
  const devices = 'devices' in target ? target.devices : isTooMany ? [] : (found.data?.rows ?? []);
  const [action, setAction] = useState<MemberAction>('CREATE');
  const [groupId, setGroupId] = useState('');
  const group = groups.data?.rows.find(({ id }) => id === groupId);
  const { review, isWaiting, save } = useMemberChange(group, action, devices);
  const isReady = group !== undefined && devices.length > 0;
  return (
    <ChangeDialog
      title={t.groupTitle}
      width={560}
      submitLabel={t[action]}
      isDisabled={!isReady || isWaiting}
      onSubmit={save}
    >
      <Loaded request={groups} failureTitle={t.loadFailed}>
        {({ rows }) =>
          rows.length === 0 ? (
            <Notice>{t.noGroupsYet}</Notice>
          ) : (
            <FieldPairs>
              <SelectField
                label={t.change}
                options={ACTIONS.filter((name) =>
                  can(changeGroupMembers, { action: name, external_member_ids: [] }),
                )}
                labelOf={(name) => t[name]}
                value={action}
                onChange={setAction}
              />
              <SelectField
                label={t.group}
                options={['', ...rows.map(({ id }) => id)]}
                labelOf={(id) => visible(rows.find((other) => other.id === id)?.name ?? t.chooseGroup)}
                value={groupId}
                onChange={setGroupId}
              />
            </FieldPairs>
          )
        }
      </Loaded>
      <Loaded request={found}>
        {() =>
          isTooMany && <Notice tone="warning">{t.tooManyDevices({ limit: MAX_MEMBERS_AT_ONCE })}</Notice>
        }
      </Loaded>
      {isReady && review}
    </ChangeDialog>
  );
}
