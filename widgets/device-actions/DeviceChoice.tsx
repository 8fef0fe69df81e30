import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Device } from '../../shared/api/devices';
import type { Obstacle } from '../../shared/devices/orders';
import { useMessages } from '../../shared/ui/catalogue';
import { Checkbox, Choice } from '../../shared/ui/controls';
import { DeviceStatus } from '../../shared/ui/devices/DeviceStatus';
import { Clipped, Muted, Spacer } from '../../shared/ui/layout';
import { scrollCue } from '../../shared/ui/scroll-cue';
import { visible } from '../../shared/ui/text';
import { line, radius } from '../../shared/ui/tokens';
import { actionMessages } from './messages';

/** More than this are counted, not listed. */
const MAX_LISTED = 200;

interface Candidate {
  device: Device;
  obstacle: Obstacle | undefined;
}

interface Props {
  candidates: Candidate[];
  skipped: ReadonlySet<number>;
  onChange: (skipped: ReadonlySet<number>) => void;
}

/** The devices that an action is for, with the reason beside each that cannot take it. */
export function DeviceChoice({ candidates, skipped, onChange }: Props): ReactNode {
  const t = useMessages(actionMessages);
  const obstacles = candidates.flatMap(({ obstacle }) => obstacle ?? []);
  if (candidates.length > MAX_LISTED) {
    return [...new Set(obstacles)].map((kind) => (
      <Muted key={kind}>
        {t.leftOut(obstacles.filter((other) => other === kind).length, { reason: t[`obstacle_${kind}`] })}
      </Muted>
    ));
  }
  function toggle(id: number): void {
    const next = new Set(skipped);
    if (!next.delete(id)) next.add(id);
    onChange(next);
  }
  return (
    <List role="group" aria-label={t.choose} tabIndex={0}>
      {candidates.map(({ device, obstacle }) => (
        <Choice key={device.id}>
          {candidates.length > 1 && (
            <Checkbox
              checked={!obstacle && !skipped.has(device.id)}
              disabled={Boolean(obstacle)}
              onChange={() => toggle(device.id)}
            />
          )}
          <Clipped>{visible(device.name)}</Clipped>
          <Spacer />
          {obstacle ? (
            <Reason>{t[`obstacle_${obstacle}`]}</Reason>
          ) : (
            <DeviceStatus device={device} most={1} />
          )}
        </Choice>
      ))}
    </List>
  );
}

const List = styled.div`
  max-height: 176px;
  padding: 4px 8px;
  overflow: auto;
  ${scrollCue}
  border: ${line};
  border-radius: ${radius.control};
`;

const Reason = styled(Muted)`
  font-size: 12px;
  text-align: end;
`;
