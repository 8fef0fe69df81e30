/** What is known of a process, section by section. */
import { useContext, type ReactNode } from 'react';
import { COUNTED_EVENTS, reputationOf, type Activity } from '../../api/activity';
import { clause } from '../../query/escape';
import { toAlerts, toTriage } from '../../search/destinations';
import { useMessages } from '../catalogue';
import { Pill } from '../controls';
import { useReadable } from '../language';
import { Slot } from '../Slot';
import { Row } from '../layout';
import { PageLink } from '../PageLink';
import { FactSection, type Fact } from '../Panel';
import { visible } from '../text';
import { Time, useFormats } from '../Time';
import { ValuePill } from '../ValuePill';
import { CommandLine } from './CommandLine';
import { useTelemetryLabel } from './labels';
import { FieldsContext, member } from './Member';
import { telemetryMessages } from './messages';
import { usePrevalence } from './Prevalence';

const LINKED_ALERTS = 3;

interface Props {
  process: Activity;
}

export function ProcessPills({ process }: Props): ReactNode {
  const t = useMessages(telemetryMessages);
  return (
    <Row $wrap>
      {process.alertIds.length > 0 && <Pill $tone="critical">{t.alertCount(process.alertIds.length)}</Pill>}
      <ValuePill value={reputationOf(process)} />
      {process.process_placeholder === 'true' && <Pill $tone="warning">{t.placeholder}</Pill>}
      {process.process_elevated === 'true' && <Pill>{t.elevated}</Pill>}
      {process.process_terminated === 'true' && <Pill>{t.ended}</Pill>}
    </Row>
  );
}

export function FindingFacts({
  activity: { alertIds, ttps, watchlistHits },
}: {
  activity: Activity;
}): ReactNode {
  const readable = useReadable();
  const t = useMessages(telemetryMessages);
  const alerts = alertIds.length > 0 && (
    <Row $wrap $gap={8}>
      {alertIds.slice(0, LINKED_ALERTS).map((id) => (
        <PageLink key={id} to={toTriage(id)}>
          {t.alertNumber({ id: id.slice(0, 8) })}
        </PageLink>
      ))}
      {alertIds.length > LINKED_ALERTS && (
        <PageLink to={toAlerts(alertIds.map((id) => clause('id', id)).join(' OR '))}>
          {t.allAlerts({ count: alertIds.length })}
        </PageLink>
      )}
    </Row>
  );
  const facts: Fact[] = [
    [t.alerts, alerts],
    [t.behaviours, ttps.map(readable).join(', ')],
    [t.watchlistHits, watchlistHits.length > 0 && t.hitCount(watchlistHits.length)],
  ];
  return <FactSection title={t.triage} facts={facts} />;
}

export function FileFacts({ process, isSettled }: Props & { isSettled: boolean }): ReactNode {
  const t = useMessages(telemetryMessages);
  const label = useTelemetryLabel();
  const prevalence = usePrevalence(isSettled ? process.process_sha256 : undefined);
  return (
    <FactSection
      title={t.file}
      facts={[
        [t.path, member(process, 'process_name')],
        [t.sha256, member(process, 'process_sha256')],
        [t.md5, member(process, 'process_md5')],
        [t.sha1, member(process, 'process_sha1')],
        [t.signedBy, member(process, 'process_publisher')],
        [t.signature, process.signatureStates.map(label).join(', ')],
        [t.company, member(process, 'process_company_name')],
        [t.description, member(process, 'process_file_description')],
        [t.originalName, member(process, 'process_original_filename')],
        prevalence,
      ]}
    />
  );
}

export function DeviceFacts({ activity }: { activity: Activity }): ReactNode {
  const t = useMessages(telemetryMessages);
  const label = useTelemetryLabel();
  return (
    <FactSection
      title={t.device}
      facts={[
        [t.name, member(activity, 'device_name')],
        [t.os, member(activity, 'device_os_version') ?? member(activity, 'device_os', label)],
        [t.policy, member(activity, 'device_policy')],
        [t.internalIp, member(activity, 'device_internal_ip')],
        [t.externalIp, member(activity, 'device_external_ip')],
      ]}
    />
  );
}

export function Command({
  of,
  role,
  title,
}: {
  of: Activity;
  role: 'process' | 'parent' | 'childproc';
  title: string;
}): ReactNode {
  const field = `${role}_cmdline` as const;
  const isFilterable = useContext(FieldsContext)?.has(field);
  return (
    <CommandLine
      title={title}
      field={isFilterable ? field : undefined}
      value={of[field]}
      program={of[`${role}_name`]}
    />
  );
}

/** `isSettled` is false while someone only passes by, when nothing further is asked for. */
export function ProcessFacts({ process, isSettled }: Props & { isSettled: boolean }): ReactNode {
  const t = useMessages(telemetryMessages);
  const label = useTelemetryLabel();
  const { number } = useFormats();
  const at = (time: string | undefined): ReactNode => time && <Time value={time} />;
  const counts = COUNTED_EVENTS.map((type): Fact => {
    const count = Number(process[`${type}_count`]);
    return [label(type), count > 0 && number(count)];
  });
  return (
    <>
      <Command of={process} role="process" title={t.commandLine} />
      <FindingFacts activity={process} />
      {process.process_guid && process.watchlistHits.length > 0 && (
        <Slot
          name="process.hits"
          props={{ processGuid: process.process_guid, tags: process.watchlistHits }}
        />
      )}
      <FactSection
        title={t.process}
        facts={[
          [t.user, member(process, 'process_username')],
          [t.pid, member(process, 'process_pid')],
          [t.started, at(process.process_start_time)],
          [t.lastActive, at(process.device_timestamp)],
          [t.integrity, member(process, 'process_integrity_level', label)],
          [t.guid, member(process, 'process_guid', (guid) => visible(`…${guid.slice(-24)}`))],
        ]}
      />
      <FileFacts {...{ process, isSettled }} />
      <FactSection
        title={t.parent}
        facts={[
          [t.path, member(process, 'parent_name')],
          [t.pid, member(process, 'parent_pid')],
          [t.sha256, member(process, 'parent_sha256')],
        ]}
      />
      <Command of={process} role="parent" title={t.parentCommandLine} />
      <FactSection title={t.activity} facts={counts} />
      <DeviceFacts activity={process} />
    </>
  );
}
