import { useContext, useState, type ReactNode } from 'react';
import type { AssetGroup } from '../../shared/api/asset-groups';
import { searchDevices } from '../../shared/api/devices';
import { clause } from '../../shared/query/escape';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog } from '../../shared/ui/changes';
import { CheckList } from '../../shared/ui/CheckList';
import { FormContext, TextField } from '../../shared/ui/Field';
import { PASSING_TIME, useSettled } from '../../shared/ui/hooks';
import { Muted } from '../../shared/ui/layout';
import { Loaded, Notice } from '../../shared/ui/States';
import { useCall } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { TwoStepDialog, useStep } from '../../shared/ui/TwoStepDialog';
import { groupMessages } from './messages';
import { useMemberChange, type Named } from './use-member-change';

const LISTED = 50;

function Tally({ count }: { count: number }): ReactNode {
  const t = useMessages(groupMessages);
  const isLacking = useContext(FormContext).wasTried && count === 0;
  return isLacking ? (
    <Notice tone="critical">{t.chooseDevice}</Notice>
  ) : (
    <span role="status">{t.chosenCount(count)}</span>
  );
}

export function AddMembersDialog({ group }: { group: AssetGroup }): ReactNode {
  const t = useMessages(groupMessages);
  const step = useStep();
  const [typed, setTyped] = useState('');
  const [chosen, setChosen] = useState<Named[]>([]);
  const text = useSettled(typed.trim(), PASSING_TIME);
  const found = useCall(searchDevices, {
    body: {
      query: text ? clause(undefined, text) : undefined,
      rows: LISTED,
      sort: [{ field: 'name', order: 'ASC' }],
    },
  });
  const { review, isWaiting, save } = useMemberChange(step[0] ? group : undefined, 'CREATE', chosen);
  return (
    <TwoStepDialog
      {...{ step, review, isWaiting }}
      title={t.addMembersTitle({ name: group.name })}
      width={560}
      saveLabel={t.CREATE}
      isValid={chosen.length > 0}
      hasEdits={chosen.length > 0}
      onSave={save}
    >
      <TextField label={t.findDevices} hint={t.findHint} value={typed} onChange={setTyped} />
      <Loaded request={found}>
        {({ rows, total }) =>
          rows.length === 0 ? (
            <Muted>{t.noneFound}</Muted>
          ) : (
            <>
              <CheckList
                label={t.foundDevices}
                items={rows.map(({ id, name, policy_name }) => ({
                  id,
                  name,
                  hint: visible(policy_name ?? ''),
                }))}
                chosen={chosen.map(({ id }) => id)}
                onChange={(ids) =>
                  setChosen(ids.flatMap((id) => [...chosen, ...rows].find((one) => one.id === id) ?? []))
                }
              />
              {total > rows.length && <Muted>{t.firstFound({ count: rows.length, total })}</Muted>}
            </>
          )
        }
      </Loaded>
      <Tally count={chosen.length} />
    </TwoStepDialog>
  );
}

export function RemoveMemberDialog({ group, device }: { group: AssetGroup; device: Named }): ReactNode {
  const t = useMessages(groupMessages);
  const { review, isWaiting, save } = useMemberChange(group, 'REMOVE', [device]);
  return (
    <ChangeDialog
      title={t.removeMemberTitle({ device: device.name, name: group.name })}
      width={560}
      submitLabel={t.REMOVE}
      submitLook="danger"
      isDisabled={isWaiting}
      onSubmit={save}
    >
      {review}
    </ChangeDialog>
  );
}
