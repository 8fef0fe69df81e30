import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { searchResources } from '../../shared/api/compute-resources';
import { resourceFilter, WITHOUT_SENSOR, type VirtualFleet } from '../../shared/search/fleet-links';
import { useMessages } from '../../shared/ui/catalogue';
import { Button, Pill } from '../../shared/ui/controls';
import { useFleetRevision } from '../../shared/ui/devices/use-requests';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { useFormats } from '../../shared/ui/Time';
import { color, radius } from '../../shared/ui/tokens';
import { inventoryMessages } from './messages';

interface Props {
  fleet: VirtualFleet;
  view: string;
  onChange: (view: string) => void;
}

/** Switches between the machines that have a sensor and those that have none, and counts the second. */
export function Coverage({ fleet, view, onChange }: Props): ReactNode {
  const t = useMessages(inventoryMessages);
  const { number } = useFormats();
  const whyNot = useTenant().whyNot(searchResources);
  const body = { ...resourceFilter({}, fleet), rows: 1 };
  const count = useCall(searchResources, { body }, useFleetRevision()).data?.total;
  const without = `${fleet}/${WITHOUT_SENSOR}`;
  return (
    <Switch role="group" aria-label={t.coverage}>
      <Button aria-pressed={view === fleet} onClick={() => onChange(fleet)}>
        {t.withSensor}
      </Button>
      <Button
        aria-pressed={view === without}
        disabled={Boolean(whyNot)}
        title={whyNot}
        onClick={() => onChange(without)}
      >
        {t.withoutSensor}
        {count !== undefined && <Pill $tone={count > 0 ? 'warning' : 'plain'}>{number(count)}</Pill>}
      </Button>
    </Switch>
  );
}

const Switch = styled.div`
  display: flex;
  flex: none;

  button:first-child {
    border-radius: ${radius.control} 0 0 ${radius.control};
  }
  button:last-child {
    margin-left: -1px;
    border-radius: 0 ${radius.control} ${radius.control} 0;
  }
  [aria-pressed='true'] {
    position: relative;
    border-color: ${color.accent};
    background: ${color.accentSoft};
    color: ${color.accent};
  }
`;
