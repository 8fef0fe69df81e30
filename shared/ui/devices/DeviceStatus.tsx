import type { ReactNode } from 'react';
import type { Device } from '../../api/devices';
import { conditionsOf } from '../../devices/state';
import { useMessages } from '../catalogue';
import { Pill, type Tone } from '../controls';
import { useTenant } from '../tenant';
import { deviceMessages, useDeviceLabel } from './messages';

const TONES = new Map<string, Tone>([
  ['ONLINE', 'good'],
  ['QUARANTINE', 'critical'],
  ['ERROR', 'critical'],
  ['BYPASS', 'warning'],
  ['PENDING', 'accent'],
  ['REQUESTED', 'accent'],
  ['WAITING', 'warning'],
  ['CONFIRMED', 'good'],
  ['SUCCESS', 'good'],
  ['NOT_APPLIED', 'critical'],
  ['FAILURE', 'critical'],
]);

/** The condition of a device, or the status of an action. */
export function StatusPill({ value, title }: { value: string; title?: string }): ReactNode {
  return (
    <Pill $tone={TONES.get(value)} title={title}>
      {useDeviceLabel()(value)}
    </Pill>
  );
}

export function RequestStatus({ value }: { value: string }): ReactNode {
  return <StatusPill value={value} title={useDeviceLabel('about_')(value)} />;
}

/** `most` keeps to the conditions that matter most. */
export function DeviceStatus({ device, most }: { device: Device; most?: number }): ReactNode {
  const t = useMessages(deviceMessages);
  const { tenant, now } = useTenant();
  if (tenant.kind === 'local') return <Pill title={t.importedHint}>{t.imported}</Pill>;
  return conditionsOf(device, now())
    .slice(0, most)
    .map((condition) => <StatusPill key={condition} value={condition} />);
}
