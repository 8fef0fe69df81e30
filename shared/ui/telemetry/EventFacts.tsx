/** What is known of an event, an observation or a logon, section by section. */
import type { ReactNode } from 'react';
import { reputationOf, type Activity } from '../../api/activity';
import { describeAuthEvents } from '../../api/investigate';
import { toProcessTree } from '../../search/destinations';
import { useMessages } from '../catalogue';
import { Pill } from '../controls';
import { Muted, Row } from '../layout';
import { PageLink } from '../PageLink';
import { FactSection, type Fact } from '../Panel';
import { useCall } from '../tenant';
import { visible } from '../text';
import { Time } from '../Time';
import { ValuePill } from '../ValuePill';
import { CommandLine } from './CommandLine';
import { isBlocked } from './describe';
import { useTelemetryLabel } from './labels';
import { member } from './Member';
import { telemetryMessages } from './messages';
import { Command, FindingFacts } from './ProcessFacts';

const TARGET_ROLES = ['childproc', 'crossproc', 'filemod', 'modload', 'scriptload', 'blocked'] as const;

export function EventPills({ event }: { event: Activity }): ReactNode {
  const t = useMessages(telemetryMessages);
  const label = useTelemetryLabel();
  const type = event.observation_type ?? event.event_type ?? (event.auth_event_action && 'auth');
  return (
    <Row $wrap>
      {type && <Pill>{label(type)}</Pill>}
      {isBlocked(event) && <Pill $tone="good">{t.blocked}</Pill>}
      <Muted>
        <Time value={event.device_timestamp} />
      </Muted>
    </Row>
  );
}

function TargetFacts({ event }: { event: Activity }): ReactNode {
  const t = useMessages(telemetryMessages);
  const role = TARGET_ROLES.find((candidate) => event[`${candidate}_name`] ?? event[`${candidate}_sha256`]);
  const guid = role && event[`${role}_guid`];
  const reputation = role && reputationOf(event, role);
  const ofFile: Fact[] = role
    ? [
        [t.path, member(event, `${role}_name`)],
        [t.sha256, member(event, `${role}_sha256`)],
        [t.md5, member(event, `${role}_md5`)],
        [t.signedBy, member(event, `${role}_publisher`)],
        [t.reputation, reputation && <ValuePill value={reputation} />],
        [t.user, member(event, `${role}_username`)],
        [t.pid, member(event, `${role}_pid`)],
        [t.process, guid && <PageLink to={toProcessTree(guid)}>{t.processTree}</PageLink>],
      ]
    : [[t.path, member(event, 'regmod_name')]];
  return (
    <FactSection
      title={t.target}
      facts={[...ofFile, [t.value, member(event, 'regmod_value')], [t.call, member(event, 'crossproc_api')]]}
    />
  );
}

function LogonFacts({ event }: { event: Activity }): ReactNode {
  const t = useMessages(telemetryMessages);
  const label = useTelemetryLabel();
  const meanings = useCall(describeAuthEvents, {}).data;
  const explained = (
    name: 'windows_event_id' | 'auth_failure_status' | 'auth_failure_sub_status',
  ): ReactNode => {
    const code = event[name]?.toLowerCase();
    return code && !/^(0x)?0+$/.test(code) ? (
      <>
        {member(event, name)} <Muted>{visible(meanings?.get(code) ?? '')}</Muted>
      </>
    ) : undefined;
  };
  return (
    <FactSection
      title={t.logon}
      facts={[
        [t.account, member(event, 'auth_username')],
        [t.domain, member(event, 'auth_domain_name')],
        [t.windowsEvent, explained('windows_event_id')],
        [t.failure, explained('auth_failure_sub_status') ?? explained('auth_failure_status')],
        [t.logonType, member(event, 'auth_logon_type', (type) => label(`logon_${type}`))],
        [t.fromDevice, member(event, 'auth_remote_device')],
        [t.fromAddress, member(event, 'auth_remote_ipv4')],
        [t.authPackage, member(event, 'auth_package')],
        [t.logonId, member(event, 'auth_logon_id')],
        [t.accountId, member(event, 'auth_user_id')],
      ]}
    />
  );
}

export function EventFacts({ event }: { event: Activity }): ReactNode {
  const t = useMessages(telemetryMessages);
  const label = useTelemetryLabel();
  if (event.auth_event_action) return <LogonFacts event={event} />;
  const type = event.event_type as 'filemod' | undefined;
  const direction = event.netconn_inbound && (event.netconn_inbound === 'true' ? t.inbound : t.outbound);
  return (
    <>
      <FactSection
        title={t.event}
        facts={[
          [t.type, member(event, 'event_type', label)],
          [
            t.action,
            (type && member(event, `${type}_action`, label)) ?? member(event, 'event_action', label),
          ],
          [t.outcome, member(event, 'sensor_action', label)],
          [t.tactic, member(event, 'attack_tactic', label)],
          [t.technique, member(event, 'attack_technique')],
          [t.windowsEvent, member(event, 'windows_event_id')],
        ]}
      />
      <FindingFacts activity={event} />
      <TargetFacts event={event} />
      <Command of={event} role="childproc" title={t.childCommandLine} />
      <CommandLine
        title={t.script}
        field={undefined}
        value={event.fileless_scriptload_cmdline}
        program="powershell.exe"
      />
      <FactSection
        title={label('netconn')}
        facts={[
          [t.domain, member(event, 'netconn_domain')],
          [t.remoteAddress, member(event, 'netconn_ipv4')],
          [t.remotePort, member(event, 'netconn_port')],
          [t.localAddress, member(event, 'netconn_local_ipv4')],
          [t.localPort, member(event, 'netconn_local_port')],
          [t.protocol, member(event, 'netconn_protocol', label)],
          [t.direction, direction],
        ]}
      />
    </>
  );
}
