import type { ReactNode } from 'react';
import type { ComputeResource } from '../../../shared/api/compute-resources';
import type { VirtualFleet } from '../../../shared/search/fleet-links';
import { useMessages } from '../../../shared/ui/catalogue';
import { Pill } from '../../../shared/ui/controls';
import { useDeviceLabel, type DeviceWords } from '../../../shared/ui/devices/messages';
import type { Column } from '../../../shared/ui/table/columns';
import { visible } from '../../../shared/ui/text';
import { NameCell, textCell, timeCell } from '../cells';
import { machineMessages, type InventoryWords, type MachineWords } from '../messages';
import { createdField, isOnVSphere } from './source';

/** An install that is running or has failed or, without one, whether one can be started. */
export function Readiness({ machine }: { machine: ComputeResource }): ReactNode {
  const t = useMessages(machineMessages);
  const label = useDeviceLabel();
  const { installation_status: status, eligibility, eligibility_code } = machine;
  if (status === 'PENDING') return <Pill $tone="accent">{t.PENDING}</Pill>;
  if (status === 'ERROR') return <Pill $tone="critical">{label(status)}</Pill>;
  return (
    <Pill
      $tone={eligibility === 'ELIGIBLE' ? 'good' : 'plain'}
      title={visible(eligibility_code?.join('. ') ?? '')}
    >
      {label(eligibility ?? status ?? 'UNKNOWN')}
    </Pill>
  );
}

export function machineColumns(
  fleet: VirtualFleet,
  t: MachineWords,
  page: InventoryWords,
  words: DeviceWords,
): Column<ComputeResource>[] {
  const text = (
    id: keyof ComputeResource,
    label: string,
    width: number,
    showFrom: number,
  ): Column<ComputeResource> => ({
    id,
    label,
    width,
    showFrom,
    cell: (machine) => textCell(machine[id]?.toString()),
  });
  const particular = isOnVSphere(fleet)
    ? [text('os_description', words.os, 190, 680), text('cluster_name', words.cluster, 140, 940)]
    : [text('platform_details', words.os, 190, 680), text('region', words.region, 120, 940)];
  return [
    {
      id: 'name',
      label: page.name,
      width: 200,
      sortField: 'name',
      cell: (machine, drawn) => (
        <>
          <NameCell machine={machine} below={machine.host_name ?? machine.cloud_provider_resource_id} />
          {!drawn.includes('status') && <Readiness machine={machine} />}
        </>
      ),
    },
    { id: 'status', label: page.status, width: 120, cell: (machine) => <Readiness machine={machine} /> },
    ...particular,
    text('internal_ip', words.internalIp, 124, 810),
    {
      id: 'created',
      label: t.created,
      width: 120,
      sortField: createdField(fleet),
      cell: (machine) => timeCell(machine.create_time),
    },
  ];
}
