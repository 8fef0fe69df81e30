import type { ReactNode } from 'react';
import type { ComputeResource } from '../../../shared/api/compute-resources';
import { useMessages } from '../../../shared/ui/catalogue';
import { HostingFacts, textFact } from '../../../shared/ui/devices/HostingFacts';
import { deviceMessages, useDeviceLabel } from '../../../shared/ui/devices/messages';
import { Muted, Row, Spacer, Stack } from '../../../shared/ui/layout';
import { FactSection, PanelHeader } from '../../../shared/ui/Panel';
import { Loading } from '../../../shared/ui/States';
import { visible } from '../../../shared/ui/text';
import { Time } from '../../../shared/ui/Time';
import { machineMessages } from '../messages';
import { Readiness } from './columns';

interface Props {
  machine: ComputeResource | undefined;
  isLoading: boolean;
  onClose: () => void;
  /** Its buttons. */
  children: ReactNode;
}

export function MachinePanel({ machine, isLoading, onClose, children }: Props): ReactNode {
  const t = useMessages(machineMessages);
  const words = useMessages(deviceMessages);
  const label = useDeviceLabel();
  const tools = machine?.vmwaretools_version;
  return (
    <Stack $gap={16}>
      <PanelHeader title={machine ? visible(machine.name) : t.panel} onClose={onClose} />
      {!machine && (isLoading ? <Loading /> : <Muted>{t.notOnPage}</Muted>)}
      {machine && (
        <>
          <Row>
            <Readiness machine={machine} />
            <Spacer />
            {children}
          </Row>
          <FactSection
            title={t.machine}
            facts={[
              [t.why, textFact(machine.eligibility_code?.join('. '))],
              [t.lastError, machine.installation_status_code && label(machine.installation_status_code)],
              [words.os, textFact(machine.os_description ?? machine.platform_details ?? machine.platform)],
              [t.state, machine.instance_state && label(machine.instance_state.toUpperCase())],
              [t.hostName, textFact(machine.host_name)],
              [words.internalIp, textFact(machine.internal_ip)],
              [words.externalIp, textFact(machine.external_ip)],
              [t.tools, tools === '0' ? t.noTools : textFact(tools)],
              [t.created, machine.create_time && <Time value={machine.create_time} />],
            ]}
          />
          <HostingFacts machine={machine} />
        </>
      )}
    </Stack>
  );
}
