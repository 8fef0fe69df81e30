import { Boxes } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import * as api from '../../shared/api/sensor-groups';
import { catalogue } from '../../shared/query/fields';
import { toAssetGroup } from '../../shared/search/group-links';
import { Available } from '../../shared/ui/Available';
import { useMessages } from '../../shared/ui/catalogue';
import { Opener } from '../../shared/ui/changes';
import { isUpgraded } from '../../shared/ui/groups/upgraded';
import { Row } from '../../shared/ui/layout';
import { PageLink } from '../../shared/ui/PageLink';
import { Facts } from '../../shared/ui/Panel';
import { ListPage, useListStore, type ListProps } from '../../shared/ui/search/ListPage';
import { Empty, Loading } from '../../shared/ui/States';
import type { Column } from '../../shared/ui/table/columns';
import { textCell, twoLines } from '../../shared/ui/table/contents';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { useReady } from '../../shared/ui/use-subject';
import { Cycle } from './Cycle';
import { useDescribeGroup, type Group } from './describe';
import { DeleteDialog, GroupDialog } from './GroupDialog';
import { sensorGroupMessages } from './messages';
import { OrderDialog } from './OrderDialog';

const FIELDS = catalogue({ text: 'name policy criteria versions' });

export function SensorGroups(props: ListProps): ReactNode {
  return (
    <Available call={api.listOsVersions} title={useMessages(sensorGroupMessages).unavailable}>
      <UnlessUpgraded {...props} />
    </Available>
  );
}

function UnlessUpgraded(props: ListProps): ReactNode {
  const t = useMessages(sensorGroupMessages);
  // The flag is Merlon's own, and cannot tell whether a linked tenant has upgraded.
  const upgraded = useCall(isUpgraded, useTenant().tenant.kind === 'linked' ? undefined : {});
  useReady(upgraded.data === true);
  // If the flag cannot be read, the list is tried.
  if (upgraded.data === undefined && upgraded.isLoading) return <Loading isLarge />;
  if (!upgraded.data) return <List {...props} />;
  return (
    <Empty icon={Boxes} title={t.upgraded} hint={t.upgradedHint}>
      <PageLink to={toAssetGroup()} look="button">
        {t.toAssetGroups}
      </PageLink>
    </Empty>
  );
}

function List(props: ListProps): ReactNode {
  const t = useMessages(sensorGroupMessages);
  const describe = useDescribeGroup();
  const { client } = useTenant();
  const store = useListStore('sensor-groups', props);
  const [latest, setLatest] = useState<api.SensorGroups>();
  const groups = latest?.groups ?? [];

  async function load(signal: AbortSignal): Promise<Group[]> {
    const answer = await client.call(api.listSensorGroups, {}, signal);
    setLatest(answer);
    return answer.groups;
  }

  const columns: Column<Group>[] = [
    {
      id: 'name',
      label: t.name,
      width: 220,
      sortField: 'name',
      cell: (one, drawn) =>
        twoLines(
          t.placed({ position: one.position, name: one.name }),
          drawn.includes('policy')
            ? describe(one).criteria
            : `${describe(one).policy} · ${t.deviceCount(one.device_count)}`,
        ),
    },
    {
      id: 'policy',
      label: t.policy,
      width: 170,
      sortField: 'policy',
      cell: (one) => textCell(describe(one).policy),
    },
    { id: 'kits', label: t.kits, width: 200, showFrom: 860, cell: (one) => textCell(describe(one).versions) },
    {
      id: 'devices',
      label: t.devices,
      width: 96,
      isNumeric: true,
      sortField: 'devices',
      cell: (one) => one.device_count,
    },
  ];

  return (
    <ListPage<Group>
      {...{ store, columns, load }}
      type="sensor-group"
      words={t}
      fields={FIELDS}
      textsOf={(one) => ({ name: one.name, ...describe(one) })}
      // The names are numbered, so their order is the one in which the groups are tried.
      ordersOf={(one) => ({ name: String(one.position), devices: String(one.device_count) })}
      idOf={({ id }) => String(id)}
      nameOf={({ name }) => visible(name)}
      note={latest && <Cycle latest={latest} reload={() => store.refresh()} />}
      actions={
        <>
          <Opener
            call={api.moveSensorGroup}
            whyNot={groups.length < 2 && t.needsTwo}
            dialog={<OrderDialog groups={groups} />}
          >
            {t.reorder}
          </Opener>
          <Opener call={api.addSensorGroup} look="primary" dialog={<GroupDialog />}>
            {t.add}
          </Opener>
        </>
      }
      panel={(group) => {
        const { policy, criteria, versions } = describe(group);
        const deleting = <DeleteDialog group={group} onDeleted={() => store.change({ open: undefined })} />;
        return (
          <>
            <Row $wrap $gap={6}>
              <Opener call={api.updateSensorGroup} dialog={<GroupDialog group={group} />}>
                {t.edit}
              </Opener>
              <Opener call={api.deleteSensorGroup} dialog={deleting}>
                {t.remove}
              </Opener>
            </Row>
            <Facts
              facts={[
                [t.order, String(group.position)],
                [t.policy, policy],
                [t.criteria, visible(criteria)],
                [t.kits, versions],
                [t.devices, String(group.device_count)],
              ]}
            />
          </>
        );
      }}
    />
  );
}
