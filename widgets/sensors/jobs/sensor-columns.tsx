import type { JobSensor } from '../../../shared/api/sensor-updates';
import { useMessages } from '../../../shared/ui/catalogue';
import type { Column } from '../../../shared/ui/table/columns';
import { agoCell, textCell, twoLines } from '../../../shared/ui/table/contents';
import { jobSensorMessages } from './messages';
import { Status } from './progress';

export const SENSOR_SORTS = ['name', 'status', 'update_time'];

export function useSensorColumns(): Column<JobSensor>[] {
  const t = useMessages(jobSensorMessages);
  return [
    {
      id: 'name',
      label: t.device,
      width: 160,
      sortField: 'name',
      cell: (one, drawn) => (
        <>
          {twoLines(one.name, (!drawn.includes('reason') && one.reason) || one.os_version)}
          {!drawn.includes('status') && <Status status={one.status} />}
        </>
      ),
    },
    {
      id: 'status',
      label: t.status,
      width: 112,
      sortField: 'status',
      cell: (one) => <Status status={one.status} />,
    },
    { id: 'from', label: t.from, width: 104, cell: (one) => textCell(one.from_version) },
    { id: 'to', label: t.to, width: 104, cell: (one) => textCell(one.to_version) },
    { id: 'reason', label: t.reason, width: 360, showFrom: 980, cell: (one) => textCell(one.reason) },
    {
      id: 'changed',
      label: t.changed,
      width: 112,
      showFrom: 640,
      sortField: 'update_time',
      cell: (one) => agoCell(one.update_time),
    },
  ];
}
