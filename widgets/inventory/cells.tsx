/** Cells that the lists with and without a sensor draw alike. */
import { createContext, useContext, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { ApplianceComponent } from '../../shared/api/compute-resources';
import type { Hosting } from '../../shared/api/devices';
import { useMessages } from '../../shared/ui/catalogue';
import { Clipped, Muted, Row, Stack } from '../../shared/ui/layout';
import { visible } from '../../shared/ui/text';
import { Time } from '../../shared/ui/Time';
import { color } from '../../shared/ui/tokens';
import { inventoryMessages } from './messages';

export const OfflineAppliancesContext = createContext<ApplianceComponent[]>([]);

export function textCell(value: string | undefined): ReactNode {
  return value && <Clipped title={visible(value)}>{visible(value)}</Clipped>;
}

export function timeCell(value: string | undefined): ReactNode {
  return (
    <Muted>
      <Time value={value} isRelative />
    </Muted>
  );
}

interface NameProps {
  machine: Hosting & { name: string };
  below: string | undefined;
  /** Drawn on the second line too. */
  children?: ReactNode;
}

export function NameCell({ machine, below, children }: NameProps): ReactNode {
  const t = useMessages(inventoryMessages);
  const isCutOff = useContext(OfflineAppliancesContext).some(({ uuid }) => uuid === machine.appliance_uuid);
  return (
    <Stack $gap={0} style={{ flex: 1 }}>
      <Name>{visible(machine.name)}</Name>
      <Below>
        {children}
        {isCutOff && <Warning>{t.applianceOffline}</Warning>}
        {below && <Clipped>{visible(below)}</Clipped>}
      </Below>
    </Stack>
  );
}

const Name = styled(Clipped)`
  font-weight: 500;
`;

const Below = styled(Row)`
  color: ${color.muted};
  font-size: 12px;

  > :first-child {
    flex: 0 0 auto;
    max-width: 100%;
  }
`;

const Warning = styled(Clipped)`
  color: ${color.medium};
`;
