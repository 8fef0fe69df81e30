/** What else happened around an alert, in any customer. */
import type { ReactNode } from 'react';
import {
  listContainments,
  lookUpInVirusTotal,
  searchQueue,
  type QueueAlert,
  type VirusTotalFile,
} from '../../../shared/api/mdr-queue';
import type { Page } from '../../../shared/api/search';
import { toQueue } from '../../../shared/search/mdr-links';
import type { SearchState } from '../../../shared/search/state';
import { DAY, isoTime } from '../../../shared/time/relative';
import { useMessages } from '../../../shared/ui/catalogue';
import { Pill } from '../../../shared/ui/controls';
import { RequestList } from '../../../shared/ui/devices/RequestList';
import { Muted, Row, Stack } from '../../../shared/ui/layout';
import { useTeam } from '../../../shared/ui/mdr/desk';
import { MdrPill } from '../../../shared/ui/mdr/MdrPill';
import { PageLink } from '../../../shared/ui/PageLink';
import { Facts, Section } from '../../../shared/ui/Panel';
import { useRequest } from '../../../shared/ui/request';
import { Severity } from '../../../shared/ui/Severity';
import { Loaded } from '../../../shared/ui/States';
import { textCell } from '../../../shared/ui/table/contents';
import { useCall } from '../../../shared/ui/tenant';
import { visible } from '../../../shared/ui/text';
import { Time, useFormats } from '../../../shared/ui/Time';
import { StatusPill } from '../columns';
import { contextMessages, queueMessages } from '../messages';

const ROWS = 10;
const WINDOW = 7 * DAY;
const DEVICE_WINDOW = DAY;
const HASH = /^[\da-f]{64}$/i;

interface Relation {
  title: 'sameThreat' | 'sameFile' | 'sameDevice';
  filter: Pick<SearchState, 'criteria' | 'exclusions' | 'time_range'>;
}

function relationsOf({ key, org_key, alert }: QueueAlert): Relation[] {
  const time = Date.parse(alert.backend_timestamp ?? '');
  function relation(
    title: Relation['title'],
    field: 'threat_id' | 'process_sha256' | 'device_id',
  ): Relation[] {
    const value = alert[field];
    if (!value) return [];
    const isDevice = field === 'device_id';
    const reach = isDevice ? DEVICE_WINDOW : WINDOW;
    const criteria = { [field]: [value], ...(isDevice && { customer: [org_key] }) };
    const time_range = { start: isoTime(time - reach), end: isoTime(time + reach) };
    return [{ title, filter: { criteria, exclusions: { queue_id: [key] }, time_range } }];
  }
  return [
    ...relation('sameDevice', 'device_id'),
    ...relation('sameThreat', 'threat_id'),
    ...relation('sameFile', 'process_sha256'),
  ];
}

export function Context({ row }: { row: QueueAlert }): ReactNode {
  const t = useMessages(contextMessages);
  const { client, has_virustotal } = useTeam();
  const relations = relationsOf(row);
  const related = useRequest(relations, (signal) =>
    Promise.all(
      relations.map(async (relation) => ({
        ...relation,
        ...(await client.call(searchQueue, { body: { ...relation.filter, rows: ROWS } }, signal)),
      })),
    ),
  );
  return (
    <>
      {has_virustotal && <VirusTotal row={row} />}
      {row.alert.device_id && <Containments org={row.org_key} deviceId={Number(row.alert.device_id)} />}
      <Loaded request={related} failureTitle={t.failed}>
        {(lists) => lists.map((list) => <Related key={list.title} {...list} />)}
      </Loaded>
    </>
  );
}

function Related({ title, filter, rows, total }: Relation & Page<QueueAlert>): ReactNode {
  const t = useMessages(contextMessages);
  const { untitled } = useMessages(queueMessages);
  const { nameOf } = useTeam();
  const formats = useFormats();
  const all = total > 0 && <PageLink to={toQueue(filter)}>{t.all(total)}</PageLink>;
  return (
    <Section title={t[title]} aside={all}>
      {total === 0 && <Muted>{t.none}</Muted>}
      {rows.map((row) => {
        const { alert, mdr_determination: determination } = row;
        const when = formats.time(Date.parse(alert.backend_timestamp ?? ''), 'minute');
        const where = [when, alert.device_name, nameOf(row.org_key)].filter(Boolean).join(' · ');
        return (
          <Row key={row.key}>
            <Severity value={alert.severity} />
            <Stack $gap={0} style={{ flex: 1 }}>
              <PageLink to={toQueue({ ...filter, open: row.key })}>
                {textCell(alert.reason ?? untitled)}
              </PageLink>
              <Muted style={{ fontSize: 12 }}>{textCell(where)}</Muted>
            </Stack>
            {determination.value === 'NONE' ? (
              <StatusPill row={row} />
            ) : (
              <MdrPill value={determination.value} />
            )}
          </Row>
        );
      })}
    </Section>
  );
}

function Containments({ org, deviceId }: { org: string; deviceId: number }): ReactNode {
  const t = useMessages(contextMessages);
  const tenant = useTeam().tenants.find(({ org_key }) => org_key === org);
  const mayRead = tenant?.permissions.includes('device:READ');
  const input = tenant && mayRead ? { params: { customerId: tenant.org_id }, body: { deviceId } } : undefined;
  const request = useCall(listContainments, input);
  if (!input) return null;
  return (
    <Section title={t.containments}>
      <RequestList request={request} by="action" whenEmpty={t.noContainments} />
    </Section>
  );
}

function VirusTotal({ row: { alert } }: { row: QueueAlert }): ReactNode {
  const t = useMessages(contextMessages);
  const roles = (['process', 'parent'] as const).filter((role) => HASH.test(alert[`${role}_sha256`] ?? ''));
  const ids = roles.flatMap((role) => alert[`${role}_sha256`] ?? []);
  const request = useCall(lookUpInVirusTotal, ids.length > 0 ? { body: { ids } } : undefined);
  if (ids.length === 0) return null;
  return (
    <Section title={t.virusTotal}>
      <Loaded request={request} failureTitle={t.virusTotalFailed}>
        {({ results }) => (
          <Facts facts={roles.map((role, index) => [t[role], <Detections key="" file={results[index]} />])} />
        )}
      </Loaded>
    </Section>
  );
}

function Detections({ file }: { file: VirusTotalFile | undefined }): ReactNode {
  const t = useMessages(contextMessages);
  if (!file?.report) return <Muted>{t.unknownFile}</Muted>;
  const { malicious, suspicious, engines, name, time } = file.report;
  return (
    <Row $wrap $gap={6}>
      <Pill $tone={malicious > 0 ? 'critical' : suspicious > 0 ? 'warning' : 'plain'}>
        {t.detections({ found: malicious + suspicious, engines })}
      </Pill>
      {visible(name ?? '')}
      <Muted>{time && <Time value={time} isRelative />}</Muted>
    </Row>
  );
}
