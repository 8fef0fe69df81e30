import type { ReactNode } from 'react';
import {
  cellText,
  type AskedDevice,
  type DeviceSummary,
  type ResultRow,
} from '../../../shared/api/live-query';
import { fieldOf } from '../../../shared/live-query/fields';
import { useMessages } from '../../../shared/ui/catalogue';
import { Button } from '../../../shared/ui/controls';
import { Muted, Row, Stack } from '../../../shared/ui/layout';
import { Facts, FactSection, PanelHeader, type Fact } from '../../../shared/ui/Panel';
import { Loading } from '../../../shared/ui/States';
import { visible } from '../../../shared/ui/text';
import { Time } from '../../../shared/ui/Time';
import { ValueMenu } from '../../../shared/ui/ValueMenu';
import { Status, useSystemName } from '../describe';
import { runMessages } from './messages';

const HASH = /^([\da-f]{32}|[\da-f]{64})$/i;

interface Props<Row> {
  row: Row | undefined;
  isLoaded: boolean;
  onClose: () => void;
}

function Frame({
  row,
  isLoaded,
  onClose,
  children,
}: Props<{ device: AskedDevice }> & { children: ReactNode }): ReactNode {
  const t = useMessages(runMessages);
  return (
    <Stack $gap={16}>
      <PanelHeader title={row ? visible(row.device.name) : t.device} onClose={onClose} />
      {row ? children : isLoaded ? <Muted>{t.gone}</Muted> : <Loading />}
    </Stack>
  );
}

function useDeviceFacts(device: AskedDevice | undefined): Fact[] {
  const [t, systemName] = [useMessages(runMessages), useSystemName()];
  if (!device) return [];
  const { id, name, os, policy_name } = device;
  return [
    [t.device, <ValueMenu field="device.name" value={name} deviceId={String(id)} />],
    [t.system, os && systemName(os)],
    [t.policy, policy_name && <ValueMenu field="device.policy_name" value={policy_name} />],
  ];
}

const timeOf = (time: string | null | undefined): ReactNode => time && <Time value={time} />;

export function RowPanel(props: Props<ResultRow>): ReactNode {
  const t = useMessages(runMessages);
  const { row } = props;
  const deviceFacts = useDeviceFacts(row?.device);
  const values = Object.entries(row?.fields ?? {}).map(([name, cell]): Fact => {
    const value = cellText(cell);
    // The search language has no way to write other names.
    const field = /^\w+$/.test(name) ? fieldOf(name) : undefined;
    return [
      visible(name),
      value ? <ValueMenu {...{ field, value }} isCode isHash={HASH.test(value)} /> : '—',
    ];
  });
  return (
    <Frame {...props}>
      <FactSection title={t.values} facts={values} />
      <FactSection
        title={t.device}
        facts={[
          ...deviceFacts,
          [t.received, timeOf(row?.time_received)],
          [t.message, visible(row?.device_message ?? '')],
        ]}
      />
    </Frame>
  );
}

export function DevicePanel({
  onShowRows,
  ...props
}: Props<DeviceSummary> & { onShowRows: (device: AskedDevice) => void }): ReactNode {
  const t = useMessages(runMessages);
  const { row } = props;
  const deviceFacts = useDeviceFacts(row?.device);
  function metric(name: string, words: (values: { count: number }) => string): string | false {
    const count = row?.metrics?.[name];
    return typeof count === 'number' && words({ count });
  }
  return (
    <Frame {...props}>
      {row && row.total_results > 0 && (
        <Row>
          <Button onClick={() => onShowRows(row.device)}>{t.showRows}</Button>
        </Row>
      )}
      <Facts
        facts={[
          [t.status, row && <Status value={row.status} />],
          [t.message, visible(row?.error_description ?? '')],
          ...deviceFacts,
          [t.began, timeOf(row?.start_time)],
          [t.received, timeOf(row?.finish_time)],
        ]}
      />
      <FactSection
        title={t.cost}
        facts={[
          [t.duration, metric('osquery_life_time_ms', t.milliseconds)],
          [t.peakCpu, metric('total_cpu_peak', t.percent)],
          [t.peakMemory, metric('osquery_peak_memory_in_use_mb', t.megabytes)],
        ]}
      />
    </Frame>
  );
}
