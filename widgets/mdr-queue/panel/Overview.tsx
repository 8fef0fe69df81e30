import type { ReactNode } from 'react';
import { outcomeOf, type Alert } from '../../../shared/api/alert';
import type { QueueAlert } from '../../../shared/api/mdr-queue';
import { toRule } from '../../../shared/search/mdr-links';
import { pivot } from '../../../shared/ui/alert-pivots';
import { useMessages } from '../../../shared/ui/catalogue';
import { Code, Row } from '../../../shared/ui/layout';
import { mdrMessages, useMdrLabel } from '../../../shared/ui/mdr/messages';
import { PageLink } from '../../../shared/ui/PageLink';
import { FactSection, Section } from '../../../shared/ui/Panel';
import { Slot } from '../../../shared/ui/Slot';
import { Notice } from '../../../shared/ui/States';
import { visible } from '../../../shared/ui/text';
import { ValuePill } from '../../../shared/ui/ValuePill';
import { queueMessages } from '../messages';
import { CustomerScope } from './CustomerScope';

export function Overview({ row, hasStayed }: { row: QueueAlert; hasStayed: boolean }): ReactNode {
  const t = useMessages(queueMessages);
  const words = useMessages(mdrMessages);
  const label = useMdrLabel();
  const { alert, assigned_to, suppression_rule_id: ruleId } = row;
  const { sub_determination } = row.mdr_determination;
  const { process_sha256: hash, device_id } = alert;
  const isClosed = row.mdr_workflow_status === 'TRIAGE_COMPLETE';
  const ruleLink = ruleId && <PageLink to={toRule(ruleId)}>{t.seeRule}</PageLink>;
  return (
    <CustomerScope {...{ row, hasStayed }}>
      {row.is_closure_pending && <Notice tone="warning">{t.closurePending}</Notice>}
      <Row $wrap $gap={6}>
        {device_id && <Slot name="device.buttons" props={{ target: { ids: [Number(device_id)] }, hash }} />}
        {hash && <Slot name="hash.buttons" props={{ hash }} />}
      </Row>
      <FactSection
        title={t.handling}
        facts={[
          [isClosed ? t.handledBy : t.claimedBy, visible(assigned_to ?? '')],
          [words.subDetermination, sub_determination && label(sub_determination)],
          [t.customerStatus, <ValuePill key="" value={alert.workflow.status} />],
          [t.suppressed, ruleLink],
          [t.type, label(alert.type)],
          [t.outcome, outcomeOf(alert) && <ValuePill value={outcomeOf(alert)} />],
        ]}
      />
      <Slot name="alert.panels" props={{ alert }} />
      <Subjects alert={alert} />
    </CustomerScope>
  );
}

function Subjects({ alert }: { alert: Alert }): ReactNode {
  const t = useMessages(queueMessages);
  const label = useMdrLabel();
  const [process, parent] = (['process', 'parent'] as const).map((role) => (
    <FactSection
      key={role}
      title={t[role]}
      facts={[
        [t.path, pivot(alert, `${role}_name`)],
        [t.hash, pivot(alert, `${role}_sha256`)],
        [t.reputation, pivot(alert, `${role}_effective_reputation`, label)],
        [t.user, pivot(alert, `${role}_username`)],
      ]}
    />
  ));
  return (
    <>
      {process}
      {alert.process_cmdline && (
        <Section title={t.commandLine}>
          <Code>{visible(alert.process_cmdline)}</Code>
        </Section>
      )}
      {parent}
      <FactSection
        title={t.network}
        facts={[
          [t.address, pivot(alert, 'netconn_remote_ip')],
          [t.domain, pivot(alert, 'netconn_remote_domain')],
          [t.port, pivot(alert, 'netconn_remote_port')],
        ]}
      />
      <FactSection
        title={t.device}
        facts={[
          [t.name, pivot(alert, 'device_name')],
          [t.os, pivot(alert, 'device_os_version') ?? pivot(alert, 'device_os', label)],
          [t.user, pivot(alert, 'device_username')],
          [t.policy, pivot(alert, 'device_policy')],
        ]}
      />
    </>
  );
}
