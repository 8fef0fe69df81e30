import type { ReactNode } from 'react';
import { getDevice, type Device } from '../../shared/api/devices';
import { toDevice } from '../../shared/search/fleet-links';
import { useMessages } from '../../shared/ui/catalogue';
import { DeviceAlerts } from '../../shared/ui/devices/DeviceAlerts';
import { DeviceButtons } from '../../shared/ui/devices/DeviceButtons';
import { DeviceFacts, SensorFacts } from '../../shared/ui/devices/DeviceFacts';
import { DeviceStatus } from '../../shared/ui/devices/DeviceStatus';
import { useFleetRevision } from '../../shared/ui/devices/use-requests';
import { PASSING_TIME, useSettled } from '../../shared/ui/hooks';
import { Row, Spacer, Stack } from '../../shared/ui/layout';
import { PageLink } from '../../shared/ui/PageLink';
import { PanelHeader } from '../../shared/ui/Panel';
import { Slot } from '../../shared/ui/Slot';
import { Failure, Loading } from '../../shared/ui/States';
import { useCall } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { inventoryMessages } from './messages';

interface Props {
  id: string;
  row: Device | undefined;
  onClose: () => void;
}

export function DevicePanel(props: Props): ReactNode {
  return <OneDevice key={props.id} {...props} isSettled={useSettled(props.id, PASSING_TIME) === props.id} />;
}

function OneDevice({ id, row, onClose, isSettled }: Props & { isSettled: boolean }): ReactNode {
  const t = useMessages(inventoryMessages);
  // It is read by itself, because an action can take a device off the page that it was opened from.
  const input = isSettled ? { params: { deviceId: Number(id) } } : undefined;
  const { data, error, reload } = useCall(getDevice, input, useFleetRevision());
  const device = data ?? row;
  return (
    <Stack $gap={16}>
      <Stack>
        <PanelHeader title={device ? visible(device.name) : t.panel} onClose={onClose} />
        {device && (
          <>
            <Row $wrap $gap={6}>
              <DeviceStatus device={device} />
              <Spacer />
              <PageLink to={toDevice(id)}>{t.openPage}</PageLink>
            </Row>
            <DeviceButtons device={device} />
          </>
        )}
      </Stack>
      {!device && (error ? <Failure error={error} title={t.deviceFailed} onRetry={reload} /> : <Loading />)}
      {device && <DeviceFacts device={device} />}
      {device && isSettled && (
        <>
          <SensorFacts device={device} />
          <DeviceAlerts deviceId={device.id} />
          <Slot name="device.panels" props={{ device }} />
        </>
      )}
    </Stack>
  );
}
