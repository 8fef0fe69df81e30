import { useRef, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Device } from '../../shared/api/devices';
import { DeviceAlerts } from '../../shared/ui/devices/DeviceAlerts';
import { DeviceButtons } from '../../shared/ui/devices/DeviceButtons';
import { DeviceFacts, SensorFacts } from '../../shared/ui/devices/DeviceFacts';
import { DeviceStatus } from '../../shared/ui/devices/DeviceStatus';
import { useWidth } from '../../shared/ui/hooks';
import { Card, NARROW_WIDTH, ScrollingPage } from '../../shared/ui/page';
import { PageTitle } from '../../shared/ui/PageTitle';
import { Slot } from '../../shared/ui/Slot';
import { visible } from '../../shared/ui/text';

const WIDTH_FOR_TWO_COLUMNS = 760;

export function DeviceView({ device }: { device: Device }): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  const width = useWidth(root);
  const isNarrow = width < NARROW_WIDTH;
  return (
    <ScrollingPage ref={root} $isNarrow={isNarrow}>
      <PageTitle title={visible(device.name)} isNarrow={isNarrow} aside={<DeviceStatus device={device} />} />
      <DeviceButtons device={device} />
      <Columns $count={width >= WIDTH_FOR_TWO_COLUMNS ? 2 : 1}>
        <Sections>
          <DeviceAlerts deviceId={device.id} />
          <Slot name="device.panels" props={{ device }} />
        </Sections>
        <Sections>
          <DeviceFacts device={device} />
          <SensorFacts device={device} />
        </Sections>
      </Columns>
    </ScrollingPage>
  );
}

const Columns = styled.div<{ $count: number }>`
  display: grid;
  grid-template-columns: repeat(${({ $count }) => $count}, minmax(0, 1fr));
  align-items: start;
  gap: 12px;
`;

const Sections = styled(Card)`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;

  &:empty {
    display: none;
  }
`;
