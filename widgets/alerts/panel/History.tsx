import type { ReactNode } from 'react';
import type { Alert } from '../../../shared/api/alert';
import {
  getAlertHistory,
  oldestFirst,
  timeOfEntry,
  type History as Recorded,
  type HistoryEntry,
} from '../../../shared/api/alert-notes';
import { useMessages } from '../../../shared/ui/catalogue';
import { Muted } from '../../../shared/ui/layout';
import type { Request } from '../../../shared/ui/request';
import { Failure, Loaded } from '../../../shared/ui/States';
import { useCall } from '../../../shared/ui/tenant';
import { TimelineEntry } from '../../../shared/ui/TimelineEntry';
import { useLabel } from '../../../shared/ui/labels';
import { panelMessages } from './messages';

interface Props {
  alert: Alert;
  threatHistory: Request<Recorded>;
  revision: number;
}

/** The alert's history and its threat's, as one list with the newest first. */
export function History({ alert, threatHistory, revision }: Props): ReactNode {
  const t = useMessages(panelMessages);
  return (
    <>
      {threatHistory.error && (
        <Failure error={threatHistory.error} title={t.threatHistoryFailed} onRetry={threatHistory.reload} />
      )}
      <Loaded
        request={useCall(getAlertHistory, { params: { alertId: alert.id } }, revision)}
        failureTitle={t.historyFailed}
      >
        {({ entries }) => {
          const all = oldestFirst([...entries, ...(threatHistory.data?.entries ?? [])]).reverse();
          if (all.length === 0) return <Muted>{t.noHistory}</Muted>;
          return (
            <ol>
              {all.map((entry, index) => (
                <Entry key={index} entry={entry} />
              ))}
            </ol>
          );
        }}
      </Loaded>
    </>
  );
}

function Entry({ entry }: { entry: HistoryEntry }): ReactNode {
  const t = useMessages(panelMessages);
  const label = useLabel();
  const { type, workflow, determination, auto_close, note } = entry;
  const isCreation = workflow?.changed_by === 'ALERT_CREATION' && workflow.status === 'OPEN';
  const author = (workflow ?? determination ?? auto_close)?.changed_by ?? note?.author;
  const text = note?.note ?? auto_close?.comment;

  function headline(): string {
    if (isCreation) return t.raised;
    if (workflow?.changed_by_type === 'AUTOMATION' && workflow.status === 'CLOSED') return t.autoClosed;
    if (workflow?.status === 'CLOSED')
      return t.closedFor({ reason: label(workflow.closure_reason ?? 'NO_REASON') });
    if (workflow) return t.statusSet({ status: label(workflow.status) });
    if (determination) return t.determinationSet({ value: label(determination.value) });
    if (auto_close) return auto_close.state === 'OPEN' ? t.autoCloseTurnedOff : t.autoCloseTurnedOn;
    if (note) return type.startsWith('THREAT') ? t.threatNoteAdded : t.alertNoteAdded;
    return label(type);
  }

  return (
    <TimelineEntry
      headline={headline()}
      time={timeOfEntry(entry)}
      author={author === 'ALERT_CREATION' ? undefined : author}
      text={text}
      format={note?.note_json_format}
    />
  );
}
