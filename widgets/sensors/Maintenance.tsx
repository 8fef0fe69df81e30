/** What this area adds beside devices, in whichever widget they appear. */
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { getSensorLogs } from '../../shared/api/sensor-diagnostics';
import { addUpdateJob } from '../../shared/api/sensor-updates';
import { hasSensor } from '../../shared/devices/state';
import type { SlotProps } from '../../shared/element/slots';
import { useMessages } from '../../shared/ui/catalogue';
import { onDemand } from '../../shared/ui/lazy';
import { Menu, MenuItem } from '../../shared/ui/Menu';
import { useTenant } from '../../shared/ui/tenant';
import { sensorMessages } from './messages';

const NewJobDialog = onDemand(async () => (await import('./jobs/NewJobDialog')).NewJobDialog);
const DiagnosticsDialog = onDemand(async () => (await import('./DiagnosticsDialog')).DiagnosticsDialog);

export function Maintenance({ target }: SlotProps['device.buttons']): ReactNode {
  const t = useMessages(sensorMessages);
  const { can, whyNot, show } = useTenant();
  const devices = 'devices' in target ? target.devices : [];
  if (!('search' in target) && !devices.some(hasSensor)) return null;
  const search = 'search' in target ? target.search : { criteria: { id: devices.map(({ id }) => id) } };
  const only = devices.length === 1 && can(getSensorLogs) ? devices[0] : undefined;
  if (!only && !can(addUpdateJob)) return null;
  const trigger = (
    <>
      {t.maintenance}
      <ChevronDown />
    </>
  );
  return (
    <Menu trigger={trigger} label={t.maintenance} placement="bottom-end">
      {can(addUpdateJob) && (
        <MenuItem whyNot={whyNot(addUpdateJob)} onSelect={() => show(<NewJobDialog search={search} />)}>
          {t.startJob}
        </MenuItem>
      )}
      {only && (
        <MenuItem whyNot={whyNot(getSensorLogs)} onSelect={() => show(<DiagnosticsDialog device={only} />)}>
          {t.diagnostics}
        </MenuItem>
      )}
    </Menu>
  );
}
