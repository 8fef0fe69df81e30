import { useMemo, useState, type ReactNode } from 'react';
import { searchApplianceComponents } from '../../shared/api/compute-resources';
import { GATEWAY_TYPE, MAX_GATEWAYS, type Gateway } from '../../shared/api/gateways';
import { catalogue } from '../../shared/query/fields';
import { Available } from '../../shared/ui/Available';
import { useMessages } from '../../shared/ui/catalogue';
import { useLabel } from '../../shared/ui/labels';
import { ListPage, useListStore, type ListProps } from '../../shared/ui/search/ListPage';
import type { Column } from '../../shared/ui/table/columns';
import { agoCell, textCell, twoLines } from '../../shared/ui/table/contents';
import { useTenant } from '../../shared/ui/tenant';
import { useWatch } from '../../shared/ui/use-watch';
import { Expiry, isUpgrading, nameOf, Status } from './describe';
import { GatewayPanel } from './GatewayPanel';
import { gatewayMessages } from './messages';

const FIELDS = catalogue({ text: 'name address status version' });
const PAGE_SIZE = 20;

/** The upgrades and log jobs that are running. */
function workIn(gateways: Gateway[]): string {
  return gateways
    .flatMap((one) => [
      isUpgrading(one) && one.uuid,
      one.log_export_details?.status === 'IN_PROGRESS' && `${one.uuid} logs`,
    ])
    .filter(Boolean)
    .sort()
    .join();
}

export function Gateways(props: ListProps): ReactNode {
  return (
    <Available call={searchApplianceComponents} title={useMessages(gatewayMessages).unavailable}>
      <List {...props} />
    </Available>
  );
}

function useColumns(): Column<Gateway>[] {
  const t = useMessages(gatewayMessages);
  return useMemo(
    () => [
      {
        id: 'name',
        label: t.name,
        width: 200,
        sortField: 'name',
        cell: (one, drawn) => (
          <>
            {twoLines(nameOf(one), one.entry_point)}
            {!drawn.includes('status') && <Status gateway={one} />}
          </>
        ),
      },
      {
        id: 'status',
        label: t.status,
        width: 104,
        sortField: 'status',
        cell: (one) => <Status gateway={one} />,
      },
      {
        id: 'version',
        label: t.version,
        width: 88,
        showFrom: 560,
        sortField: 'version',
        cell: (one) => textCell(one.version),
      },
      {
        id: 'sensors',
        label: t.sensors,
        width: 88,
        showFrom: 660,
        sortField: 'sensors',
        cell: (one) => textCell(one.connected_sensors?.toString()),
      },
      {
        id: 'expiry',
        label: t.certificate,
        width: 128,
        sortField: 'expiry',
        cell: (one) => <Expiry certificate={one.certificate} />,
      },
      {
        id: 'seen',
        label: t.lastSeen,
        width: 104,
        showFrom: 780,
        sortField: 'seen',
        cell: (one) => agoCell(one.heartbeat_timestamp),
      },
    ],
    [t],
  );
}

function List(props: ListProps): ReactNode {
  const t = useMessages(gatewayMessages);
  const label = useLabel();
  const { client } = useTenant();
  const store = useListStore('gateways', props, [], [], PAGE_SIZE);
  const [work, setWork] = useState('');
  const read = (signal: AbortSignal): Promise<Gateway[]> =>
    client.call(
      searchApplianceComponents,
      { body: { criteria: { type: [GATEWAY_TYPE] }, rows: MAX_GATEWAYS } },
      signal,
    );
  useWatch(work !== '', async (signal) => workIn(await read(signal)) !== work);

  return (
    <ListPage<Gateway>
      store={store}
      type="gateway"
      words={t}
      fields={FIELDS}
      columns={useColumns()}
      load={async (signal) => {
        const gateways = await read(signal);
        setWork(workIn(gateways));
        return gateways;
      }}
      textsOf={({ name, entry_point = '', ip_address = '', status, version }) => ({
        name,
        address: [entry_point, ip_address],
        status: status && [label(status), status],
        version,
      })}
      ordersOf={(one) => ({
        sensors: one.connected_sensors?.toString(),
        expiry: one.certificate?.valid_to,
        seen: one.heartbeat_timestamp,
      })}
      idOf={({ uuid }) => uuid}
      nameOf={nameOf}
      panel={(gateway) => (
        <GatewayPanel gateway={gateway} onDeleted={() => store.change({ open: undefined })} />
      )}
    />
  );
}
