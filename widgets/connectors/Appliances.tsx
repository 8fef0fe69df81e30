import { useMemo, type ComponentProps, type ReactNode } from 'react';
import { getAppliance, listAppliances, type Appliance } from '../../shared/api/connectors';
import { catalogue } from '../../shared/query/fields';
import { useMessages } from '../../shared/ui/catalogue';
import { Pill } from '../../shared/ui/controls';
import { useReadable } from '../../shared/ui/language';
import { Row } from '../../shared/ui/layout';
import { kitMessages } from '../../shared/ui/messages';
import { Facts } from '../../shared/ui/Panel';
import { Readable } from '../../shared/ui/Readable';
import { ListPage } from '../../shared/ui/search/ListPage';
import { Loaded } from '../../shared/ui/States';
import type { Column } from '../../shared/ui/table/columns';
import { agoCell, textCell, twoLines } from '../../shared/ui/table/contents';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { Time } from '../../shared/ui/Time';
import { applianceMessages } from './messages';

const FIELDS = catalogue({ text: 'name vcenter address status version' });

/** The vendor publishes no sample, so a value of any kind is shown as text. */
function textOf(value: string | number | boolean | null | undefined): string {
  return visible(String(value ?? ''));
}

function timeOf(value: string | number | undefined): string | undefined {
  return new Date(value ?? NaN).toJSON() ?? undefined;
}

function nameOf({ name, appliance_uuid }: Appliance): string {
  return textOf(name ?? appliance_uuid);
}

function statusPill(status: string | boolean | undefined): ReactNode {
  const word = typeof status === 'boolean' ? (status ? 'CONNECTED' : 'DISCONNECTED') : textOf(status);
  const tone = /^(CONNECTED|ACTIVE)$/i.test(word)
    ? 'good'
    : /DISCONNECTED|ERROR|FAIL/i.test(word)
      ? 'critical'
      : 'plain';
  return (
    word && (
      <Pill $tone={tone}>
        <Readable value={word} />
      </Pill>
    )
  );
}

export function Appliances({
  title,
  ...page
}: Pick<ComponentProps<typeof ListPage>, 'store' | 'tabs'> & { title: string }): ReactNode {
  const t = useMessages(applianceMessages);
  const readable = useReadable();
  const { client } = useTenant();
  const columns = useMemo(
    (): Column<Appliance>[] => [
      {
        id: 'appliance',
        label: t.name,
        width: 220,
        sortField: 'name',
        cell: (row, drawn) => (
          <>
            {twoLines(nameOf(row), textOf(row.vcenter_name))}
            {!drawn.includes('state') && statusPill(row.status)}
          </>
        ),
      },
      {
        id: 'state',
        label: t.status,
        width: 128,
        sortField: 'status',
        cell: (row) => statusPill(row.status),
      },
      {
        id: 'version',
        label: t.version,
        width: 90,
        showFrom: 720,
        cell: (row) => textCell(textOf(row.version)),
      },
      {
        id: 'address',
        label: t.address,
        width: 130,
        showFrom: 720,
        cell: (row) => textCell(textOf(row.ip_address)),
      },
      {
        id: 'heartbeat',
        label: t.heartbeat,
        width: 120,
        sortField: 'heartbeat',
        cell: (row) => agoCell(timeOf(row.heartbeat_timestamp)),
      },
    ],
    [t],
  );
  return (
    <ListPage
      {...page}
      {...{ columns, nameOf }}
      type="appliance"
      words={{ ...t, title }}
      fields={FIELDS}
      load={(signal) => client.call(listAppliances, { body: {} }, signal)}
      textsOf={(row) => ({
        name: nameOf(row),
        vcenter: row.vcenter_name,
        address: row.ip_address,
        status: [readable(textOf(row.status)), textOf(row.status)],
        version: row.version,
      })}
      ordersOf={(row) => ({ heartbeat: timeOf(row.heartbeat_timestamp) })}
      idOf={({ appliance_uuid }) => appliance_uuid}
      panel={({ appliance_uuid }) => <Details applianceId={appliance_uuid} />}
    />
  );
}

function Details({ applianceId }: { applianceId: string }): ReactNode {
  const t = useMessages(applianceMessages);
  const kit = useMessages(kitMessages);
  const { tenant } = useTenant();
  const when = (value: string | number | undefined): ReactNode => value && <Time value={timeOf(value)} />;
  return (
    <Loaded request={useCall(getAppliance, { params: { applianceId } })}>
      {({ log_export_details: logs, ...appliance }) => (
        <>
          <Row>
            {statusPill(appliance.status)}
            {tenant.kind === 'demo' && <Pill>{kit.simulated}</Pill>}
          </Row>
          <Facts
            facts={[
              [t.heartbeat, when(appliance.heartbeat_timestamp)],
              [t.address, textOf(appliance.ip_address)],
              [t.version, textOf(appliance.version)],
              [t.vcenter, textOf(appliance.vcenter_name)],
              [t.toVcenter, statusPill(appliance.vc_connectivity)],
              [t.toNsx, statusPill(appliance.nsx_connectivity)],
              [t.plugin, textOf(appliance.plugin_version)],
              [t.logs, logs?.enabled !== undefined && (logs.enabled ? t.on : t.off)],
              [t.lastExport, when(logs?.last_export_time)],
              [t.apiId, textOf(appliance.api_id)],
              [t.id, textOf(applianceId)],
            ]}
          />
        </>
      )}
    </Loaded>
  );
}
