import type { ReactNode } from 'react';
import { timeOfEntry } from '../../../shared/api/alert-notes';
import type { QueueHistory } from '../../../shared/api/mdr-queue';
import { useMessages } from '../../../shared/ui/catalogue';
import { useMdrLabel } from '../../../shared/ui/mdr/messages';
import { Notice } from '../../../shared/ui/States';
import { visible } from '../../../shared/ui/text';
import { TimelineEntry } from '../../../shared/ui/TimelineEntry';
import { noteMessages } from '../messages';

export function TenantError({ data: { tenant_error } }: { data: QueueHistory }): ReactNode {
  const t = useMessages(noteMessages);
  return tenant_error && <Notice tone="critical">{`${t.tenantFailed} ${visible(tenant_error)}`}</Notice>;
}

/** The team's history and the tenant's, as one list with the newest first. */
export function History({ data }: { data: QueueHistory }): ReactNode {
  const t = useMessages(noteMessages);
  const label = useMdrLabel();
  const ours = data.history.map(({ type, time, by, determination, sub_determination, name }) => {
    const verdict = [determination, sub_determination].flatMap((value) =>
      value && value !== 'NONE' ? label(value) : [],
    );
    return { headline: t[type], time, author: by, text: name ?? verdict.join(' · ') };
  });
  const theirs = data.tenant_history.map((entry) => {
    const { type, workflow, determination } = entry;
    const [time, author] = [timeOfEntry(entry), (workflow ?? determination)?.changed_by];
    if (author === 'ALERT_CREATION') return { headline: t.raised, time };
    if (workflow) return { headline: t.tenantStatus({ value: label(workflow.status) }), time, author };
    const headline = determination
      ? t.tenantDetermination({ value: label(determination.value) })
      : label(type);
    return { headline, time, author };
  });
  const all = [...theirs, ...ours].sort((a, b) => Date.parse(a.time) - Date.parse(b.time)).reverse();
  return (
    <>
      <TenantError data={data} />
      <ol>
        {all.map((entry, index) => (
          <TimelineEntry key={index} {...entry} />
        ))}
      </ol>
    </>
  );
}
