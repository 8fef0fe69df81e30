import { CircleArrowUp } from 'lucide-react';
import { createContext, useContext, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { DeviceRequest } from '../../shared/api/device-actions';
import type { Device } from '../../shared/api/devices';
import { hasSensor } from '../../shared/devices/state';
import type { Fleet } from '../../shared/search/fleet-links';
import { useMessages } from '../../shared/ui/catalogue';
import { Pill } from '../../shared/ui/controls';
import { DeviceStatus } from '../../shared/ui/devices/DeviceStatus';
import { deviceMessages, useDeviceLabel, type DeviceWords } from '../../shared/ui/devices/messages';
import type { Label } from '../../shared/ui/labels';
import { Clipped, Row } from '../../shared/ui/layout';
import type { Column } from '../../shared/ui/table/columns';
import { visible } from '../../shared/ui/text';
import { color } from '../../shared/ui/tokens';
import { NameCell, textCell, timeCell } from './cells';
import type { InventoryWords } from './messages';

export const DEVICE_SORTS = ['last_contact_time', 'name', 'os_version', 'sensor_version', 'policy_name'];

/** The unsettled requests, newest first. */
export const PendingContext = createContext<DeviceRequest[]>([]);

/** What has been asked of a device, and has not happened yet. */
function PendingNote({ device }: { device: Device }): ReactNode {
  const t = useMessages(deviceMessages);
  const [label, actionLabel, about] = [useDeviceLabel(), useDeviceLabel('action_'), useDeviceLabel('about_')];
  const request = useContext(PendingContext).find(({ device_id }) => device_id === device.id);
  if (!request) return null;
  return (
    <Pending title={about(request.status)}>
      {t.pending({ action: actionLabel(request.action), status: label(request.status).toLowerCase() })}
    </Pending>
  );
}

export function deviceColumns(
  fleet: Fleet,
  t: InventoryWords,
  words: DeviceWords,
  label: Label,
): Column<Device>[] {
  const isCloud = ['aws', 'azure', 'gcp'].includes(fleet);
  const when = (isUseful: boolean, width: number): number => (isUseful ? width : Infinity);
  return [
    {
      id: 'name',
      label: t.name,
      width: 168,
      sortField: 'name',
      cell: (device, drawn) => (
        <>
          <NameCell machine={device} below={device.login_user_name ?? device.cloud_provider_resource_id}>
            <PendingNote device={device} />
          </NameCell>
          {device.golden_device_status === 'GOLDEN_DEVICE' && <Pill $tone="accent">{words.goldenImage}</Pill>}
          {!drawn.includes('status') && <DeviceStatus device={device} most={1} />}
        </>
      ),
    },
    {
      id: 'status',
      label: t.status,
      width: 116,
      cell: (device) => <DeviceStatus device={device} most={1} />,
    },
    {
      id: 'type',
      label: words.type,
      width: 108,
      showFrom: when(fleet === 'all', 1000),
      cell: ({ deployment_type }) => deployment_type && label(deployment_type),
    },
    {
      id: 'os',
      label: words.os,
      width: 168,
      showFrom: 760,
      sortField: 'os_version',
      cell: ({ os, os_version }) => textCell(os_version ?? (os && label(os))),
    },
    {
      id: 'sensor',
      label: t.sensor,
      width: 120,
      showFrom: 590,
      sortField: 'sensor_version',
      cell: (device) => (
        <Row $gap={4}>
          <Clipped>{visible(device.sensor_version ?? '')}</Clipped>
          {device.sensor_out_of_date && hasSensor(device) && (
            <OutOfDate role="img" aria-label={words.outOfDate} title={words.outOfDate}>
              <CircleArrowUp />
            </OutOfDate>
          )}
        </Row>
      ),
    },
    {
      id: 'policy',
      label: words.policy,
      width: 148,
      showFrom: 910,
      sortField: 'policy_name',
      cell: (device) => textCell(device.policy_name),
    },
    {
      id: 'ip',
      label: words.internalIp,
      width: 124,
      showFrom: when(fleet === 'endpoints', 1000),
      cell: (device) => textCell(device.last_internal_ip_address),
    },
    {
      id: 'cluster',
      label: words.cluster,
      width: 124,
      showFrom: when(fleet === 'workloads' || fleet === 'vdis', 1000),
      cell: (device) => textCell(device.cluster_name),
    },
    {
      id: 'group',
      label: words.scalingGroup,
      width: 138,
      showFrom: when(isCloud, 1000),
      cell: (device) => textCell(device.auto_scaling_group_name),
    },
    {
      id: 'contact',
      label: words.lastContact,
      width: 120,
      sortField: 'last_contact_time',
      cell: (device) => timeCell(device.last_contact_time),
    },
  ];
}

const Pending = styled(Clipped)`
  color: ${color.accent};
`;

const OutOfDate = styled.span`
  display: grid;
  color: ${color.medium};
`;
