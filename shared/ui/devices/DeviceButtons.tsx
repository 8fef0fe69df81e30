import type { ReactNode } from 'react';
import type { Device } from '../../api/devices';
import { clause } from '../../query/escape';
import { toSearch } from '../../search/destinations';
import { useMessages } from '../catalogue';
import { Row } from '../layout';
import { PageLink } from '../PageLink';
import { Slot } from '../Slot';
import { deviceMessages } from './messages';

export function DeviceButtons({ device }: { device: Device }): ReactNode {
  const t = useMessages(deviceMessages);
  return (
    <Row $wrap $gap={6}>
      <Slot name="device.buttons" props={{ target: { devices: [device] } }} />
      {device.status !== 'PENDING' && (
        <PageLink to={toSearch(clause('device_id', String(device.id)))} look="button">
          {t.investigate}
        </PageLink>
      )}
    </Row>
  );
}
