import { useState, type ReactNode } from 'react';
import { listSensorGroups, moveSensorGroup } from '../../shared/api/sensor-groups';
import { MerlonError } from '../../shared/client/errors';
import { reworded } from '../../shared/client/reworded';
import { useMessages } from '../../shared/ui/catalogue';
import { ChangeDialog, useChanged } from '../../shared/ui/changes';
import { Muted } from '../../shared/ui/layout';
import { RankList } from '../../shared/ui/RankList';
import { readAgain } from '../../shared/ui/request';
import { useTenant } from '../../shared/ui/tenant';
import { useDescribeGroup, type Group } from './describe';
import { sensorGroupMessages } from './messages';

function idsInOrder(groups: Group[]): number[] {
  return groups.toSorted((a, b) => a.position - b.position).map(({ id }) => id);
}

export function OrderDialog({ groups }: { groups: Group[] }): ReactNode {
  const t = useMessages(sensorGroupMessages);
  const [{ client }, announce, describe] = [useTenant(), useChanged(), useDescribeGroup()];
  const [order, setOrder] = useState(groups.toSorted((a, b) => a.position - b.position));
  const ids = order.map(({ id }) => id);
  const hasEdits = ids.join() !== idsInOrder(groups).join();

  /** The API moves one group at a time. Starting from the latest order lets a second try finish a first that failed. */
  async function submit(): Promise<void> {
    let stored = idsInOrder((await client.call(listSensorGroups, {})).groups);
    try {
      if (stored.toSorted().join() !== ids.toSorted().join()) throw new MerlonError('invalid', t.overtaken);
      for (const [index, groupId] of ids.entries()) {
        if (stored[index] === groupId) continue;
        await client
          .call(moveSensorGroup, { params: { groupId, position: index + 1 }, body: {} })
          .catch((error: unknown) => {
            throw reworded(error, (reason) => t.orderFailed({ reason }));
          });
        stored = stored.filter((id) => id !== groupId).toSpliced(index, 0, groupId);
      }
    } catch (error) {
      readAgain();
      throw error;
    }
    announce('reorder-sensor-groups', t.reordered, { ids });
  }

  return (
    <ChangeDialog
      title={t.reorderTitle}
      submitLabel={t.saveOrder}
      isDisabled={!hasEdits}
      hasEdits={hasEdits}
      onSubmit={submit}
    >
      <Muted>{t.reorderHint}</Muted>
      <RankList
        order={order}
        positionAt={(index) => index + 1}
        noteOf={(one) => `${describe(one).policy} · ${t.deviceCount(one.device_count)}`}
        onChange={setOrder}
      />
    </ChangeDialog>
  );
}
