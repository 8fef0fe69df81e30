import { useState, type ReactNode } from 'react';
import type { Device } from '../../shared/api/devices';
import * as api from '../../shared/api/sensor-diagnostics';
import { isOffline } from '../../shared/devices/state';
import { useMessages } from '../../shared/ui/catalogue';
import { Button, LinkButton, Pill } from '../../shared/ui/controls';
import { useFollowing } from '../../shared/ui/devices/use-requests';
import { Dialog, FormDialog } from '../../shared/ui/Dialog';
import { Muted, Prose, Row } from '../../shared/ui/layout';
import { useAction } from '../../shared/ui/request';
import { saveFile } from '../../shared/ui/save-file';
import { Failure, Loaded, Notice } from '../../shared/ui/States';
import { ShortTable } from '../../shared/ui/table/ShortTable';
import { agoCell } from '../../shared/ui/table/contents';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { useToast } from '../../shared/ui/Toasts';
import { diagnosticMessages } from './messages';

function Outcome({ task, deviceId }: { task: api.SensorTask; deviceId: number }): ReactNode {
  const t = useMessages(diagnosticMessages);
  const { content, status } = task;
  if (!content)
    return (
      <Pill $tone={status === 'PENDING' ? 'plain' : 'good'}>{status === 'PENDING' ? t.waiting : t.done}</Pill>
    );
  const save = (): void => saveFile(new Blob([content], { type: 'text/plain' }), `sensor-${deviceId}.log`);
  return <LinkButton onClick={save}>{t.download}</LinkButton>;
}

export function DiagnosticsDialog({ device }: { device: Device }): ReactNode {
  const t = useMessages(diagnosticMessages);
  const { client, tenant, can, whyNot, show, emit, now } = useTenant();
  const toast = useToast();
  // Each has its own, since one that is busy ignores a press.
  const [logs, monitor] = [useAction(), useAction()];
  const [isResetting, setResetting] = useState(false);
  const [params, name] = [{ deviceId: device.id }, visible(device.name)];
  const request = useCall(api.getSensorLogs, { params });
  const waiting = request.data?.results.find(({ status }) => status === 'PENDING');
  useFollowing(waiting && Date.parse(waiting.create_time), request.data, request.reload);

  async function ask(kind: api.TaskKind): Promise<void> {
    await (kind === 'LOGS' || kind === 'RESET'
      ? client.call(kind === 'LOGS' ? api.requestSensorLogs : api.resetSensor, { params, body: {} })
      : client.call(api.monitorPerformance, { params, body: { enabled: kind === 'MONITOR' } }));
    emit('action', { action: `sensor-${kind.toLowerCase().replace('_', '-')}`, device_ids: [device.id] });
    toast({ text: t.sent({ name }) });
    request.reload();
  }

  if (isResetting)
    return (
      <FormDialog
        title={t.resetTitle({ name })}
        submitLabel={t.RESET}
        submitLook="danger"
        onSubmit={() => ask('RESET')}
        onClose={() => setResetting(false)}
      >
        <Prose>{t.resets({ tenant: tenant.name })}</Prose>
      </FormDialog>
    );

  const reason = whyNot(api.requestSensorLogs);
  const offer = { disabled: Boolean(reason), title: reason };
  const monitoring = request.data?.performance_monitoring ? 'END_MONITOR' : 'MONITOR';
  return (
    <Dialog title={t.title({ name })} width={560} onClose={() => show(undefined)}>
      {can(api.requestSensorLogs) && (
        <Row $wrap>
          <Button {...offer} aria-busy={logs.isBusy} onClick={() => logs.run(() => ask('LOGS'))}>
            {t.LOGS}
          </Button>
          <Button {...offer} aria-busy={monitor.isBusy} onClick={() => monitor.run(() => ask(monitoring))}>
            {t[monitoring]}
          </Button>
          <Button {...offer} onClick={() => setResetting(true)}>
            {t.reset}
          </Button>
        </Row>
      )}
      {logs.error && <Failure error={logs.error} />}
      {monitor.error && <Failure error={monitor.error} />}
      {isOffline(device, now()) && <Notice tone="warning">{t.offline}</Notice>}
      <Loaded request={request} failureTitle={t.loadFailed}>
        {({ results, performance_monitoring }) => (
          <>
            <Muted>{performance_monitoring ? t.monitored : t.notMonitored}</Muted>
            {results.length === 0 ? (
              <Muted>{t.none}</Muted>
            ) : (
              <ShortTable
                label={t.requests}
                headings={[t.request, t.asked, t.state]}
                rows={results.map((task) => [
                  t[task.kind],
                  agoCell(task.create_time),
                  <Outcome task={task} deviceId={device.id} />,
                ])}
              />
            )}
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
