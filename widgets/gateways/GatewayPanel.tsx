import { useState, type ReactNode } from 'react';
import { isApplianceOffline } from '../../shared/api/compute-resources';
import * as api from '../../shared/api/gateways';
import { useMessages } from '../../shared/ui/catalogue';
import { DangerDialog, Opener, useChanged } from '../../shared/ui/changes';
import { Button, LinkButton } from '../../shared/ui/controls';
import { useLabel } from '../../shared/ui/labels';
import { Muted, Prose, Row, Strong } from '../../shared/ui/layout';
import { Facts, Section } from '../../shared/ui/Panel';
import { useAction } from '../../shared/ui/request';
import { Failure, Loaded, Loading, Notice } from '../../shared/ui/States';
import { useCall, useTenant } from '../../shared/ui/tenant';
import { visible } from '../../shared/ui/text';
import { Time } from '../../shared/ui/Time';
import { useWatch } from '../../shared/ui/use-watch';
import { CertificateDialog } from './CertificateDialog';
import { Certificate, isUpgrading, nameOf, Status, type OfGateway } from './describe';
import { gatewayMessages } from './messages';
import { UpgradeDialog } from './UpgradeDialog';

type Props = OfGateway & { onDeleted: () => void };
type Asked = OfGateway & { whyNot: string | false };

export function GatewayPanel({ gateway, onDeleted }: Props): ReactNode {
  const t = useMessages(gatewayMessages);
  const busy = isUpgrading(gateway) && t.isUpgrading;
  const whyNot = isApplianceOffline(gateway) ? t.isOffline : busy;
  const replace = (
    <Opener call={api.updateCertificate} whyNot={busy} dialog={<CertificateDialog gateway={gateway} />}>
      {t.replace}
    </Opener>
  );
  return (
    <>
      <Facts
        facts={[
          [t.status, gateway.status && <Status gateway={gateway} />],
          [t.entryPoint, visible(gateway.entry_point ?? '')],
          [t.address, visible(gateway.ip_address ?? '')],
          [t.sensors, gateway.connected_sensors],
          [t.lastSeen, gateway.heartbeat_timestamp && <Time value={gateway.heartbeat_timestamp} />],
        ]}
      />
      <Section title={t.certificate} aside={replace}>
        <Certificate certificate={gateway.certificate} />
      </Section>
      <Firmware {...{ gateway, whyNot }} />
      <Logs {...{ gateway, whyNot }} />
      <Row>
        <Opener call={api.deleteGateways} whyNot={busy} dialog={<DeleteDialog {...{ gateway, onDeleted }} />}>
          {t.remove}
        </Opener>
      </Row>
    </>
  );
}

function Firmware({ gateway, whyNot }: Asked): ReactNode {
  const t = useMessages(gatewayMessages);
  const { client } = useTenant();
  const params = api.groupOf(gateway);
  const request = useCall(api.getFirmware, { params });
  const {
    status,
    current_version,
    available_versions: releases,
    target_version,
    error_code,
  } = request.data ?? {};
  const isRunning = status === 'IN_PROGRESS';
  useWatch(
    isRunning,
    async (signal) => (await client.call(api.getFirmware, { params }, signal)).status !== status,
  );
  const [version, target] = [
    visible(current_version ?? gateway.version ?? ''),
    visible(target_version ?? ''),
  ];
  const latest = releases?.[0]?.version;
  const upgrade = releases && latest && (
    <Opener
      call={api.upgradeFirmware}
      whyNot={isRunning ? t.isUpgrading : whyNot}
      dialog={<UpgradeDialog {...{ gateway, releases }} />}
    >
      {t.upgrade}
    </Opener>
  );
  return (
    <Section title={t.firmware} aside={upgrade}>
      <Loaded request={request} failureTitle={t.firmwareFailed}>
        {() =>
          isRunning ? (
            <Loading label={t.upgrading({ version: target })} />
          ) : (
            <>
              {status === 'FAILED' && <UpgradeFailure version={target} code={error_code} />}
              <Muted>
                {latest ? t.hasNewer({ version, latest: visible(latest) }) : t.isLatest({ version })}
              </Muted>
            </>
          )
        }
      </Loaded>
    </Section>
  );
}

function UpgradeFailure({ version, code }: { version: string; code: string | undefined }): ReactNode {
  const t = useMessages(gatewayMessages);
  const [isDismissed, setDismissed] = useState(false);
  if (isDismissed) return null;
  return (
    <Notice tone="critical">
      <Strong>{t.upgradeFailed({ version })}</Strong>{' '}
      {code === 'INSUFFICIENT_DISK_SPACE' ? t.diskFull : code && t.failedWith({ code: visible(code) })}{' '}
      <LinkButton onClick={() => setDismissed(true)}>{t.dismiss}</LinkButton>
    </Notice>
  );
}

function Logs({ gateway, ...asked }: Asked): ReactNode {
  const t = useMessages(gatewayMessages);
  const label = useLabel();
  const { client, can, whyNot } = useTenant();
  const reason = whyNot(api.startLogJob) ?? (asked.whyNot || undefined);
  const announce = useChanged();
  const { run, isBusy, error } = useAction();
  const [startedId, setStartedId] = useState<string>();
  const { job_id = startedId, status, create_time } = gateway.log_export_details ?? {};

  async function collect(): Promise<void> {
    const { applianceId } = api.groupOf(gateway);
    setStartedId((await client.call(api.startLogJob, { params: { applianceId }, body: {} }))?.job_id);
    announce('collect-gateway-logs', t.collecting({ name: nameOf(gateway) }), { id: gateway.uuid });
  }

  const button = can(api.startLogJob) && (
    <Button
      disabled={Boolean(reason) || status === 'IN_PROGRESS'}
      title={reason}
      aria-busy={isBusy}
      onClick={() => run(collect)}
    >
      {t.collect}
    </Button>
  );
  return (
    <Section title={t.logs} aside={button}>
      {error && <Failure error={error} />}
      <Facts
        facts={[
          [t.job, visible(job_id ?? '')],
          [t.status, status && label(status)],
          [t.requested, create_time && <Time value={create_time} />],
        ]}
      />
      <Muted>{t.logsHint}</Muted>
    </Section>
  );
}

function DeleteDialog({ gateway, onDeleted }: Props): ReactNode {
  const t = useMessages(gatewayMessages);
  const { client, tenant } = useTenant();
  const [name, sensors] = [nameOf(gateway), gateway.connected_sensors ?? 0];

  return (
    <DangerDialog
      title={t.removeTitle({ name })}
      submitLabel={t.removeSubmit}
      change={() => client.call(api.deleteGateways, { body: [gateway.uuid] })}
      onDone={onDeleted}
      news={['delete-gateway', t.removed({ name }), { id: gateway.uuid }]}
    >
      <Prose>{t.removes({ tenant: tenant.name })}</Prose>
      {sensors > 0 && <Notice tone="warning">{t.cutsOff(sensors)}</Notice>}
    </DangerDialog>
  );
}
