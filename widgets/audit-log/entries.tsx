/** An entry, as a row and in the side panel. */
import { useMemo, type ReactNode } from 'react';
import { useMessages } from '../../shared/ui/catalogue';
import { Pill } from '../../shared/ui/controls';
import { Muted, Prose, Row, Stack } from '../../shared/ui/layout';
import { Facts, PanelHeader } from '../../shared/ui/Panel';
import { Loading } from '../../shared/ui/States';
import type { Column } from '../../shared/ui/table/columns';
import { agoCell, textCell, twoLines } from '../../shared/ui/table/contents';
import { visible } from '../../shared/ui/text';
import { Time } from '../../shared/ui/Time';
import { ValueMenu } from '../../shared/ui/ValueMenu';
import { auditMessages } from './messages';
import type { Entry } from './source';

function pivot(entry: Entry, field: 'actor' | 'actor_ip' | 'request_url', isInRow?: boolean): ReactNode {
  const value = entry[field];
  return value && <ValueMenu {...{ field, value, isInRow }} />;
}

/** A refusal's cause comes first in its line, and in a row would push what was tried out of sight. */
function Summary({
  entry: { description, flagged, actor },
  hasActor,
}: {
  entry: Entry;
  hasActor: boolean;
}): ReactNode {
  const t = useMessages(auditMessages);
  const [, cause, deed] = (flagged && /^Not done \((.+?)\): (.+)$/s.exec(description ?? '')) || [];
  const below = [hasActor && actor, cause].filter(Boolean).join(' · ');
  return twoLines(deed ? t.notDone({ deed }) : (description ?? ''), below);
}

function Marks({ entry }: { entry: Entry }): ReactNode {
  const t = useMessages(auditMessages);
  return (
    <>
      {entry.flagged && <Pill $tone="critical">{t.flagged}</Pill>}
      {entry.verbose && <Pill>{t.verbose}</Pill>}
    </>
  );
}

export function useColumns(): Column<Entry>[] {
  const t = useMessages(auditMessages);
  return useMemo(
    () => [
      {
        id: 'description',
        label: t.description,
        width: 260,
        cell: (entry, drawn) => (
          <>
            <Summary entry={entry} hasActor={!drawn.includes('actor')} />
            <Marks entry={entry} />
            {!drawn.includes('time') && agoCell(entry.create_time)}
          </>
        ),
      },
      {
        id: 'actor',
        label: t.actor,
        width: 224,
        showFrom: 760,
        sortField: 'actor',
        cell: (entry) => pivot(entry, 'actor', true),
      },
      {
        id: 'address',
        label: t.actor_ip,
        width: 124,
        showFrom: 960,
        cell: (entry) => pivot(entry, 'actor_ip', true),
      },
      {
        id: 'request',
        label: t.request_url,
        width: 260,
        showFrom: Infinity,
        cell: (entry) => textCell(entry.request_url),
      },
      {
        id: 'time',
        label: t.create_time,
        width: 164,
        isNumeric: true,
        sortField: 'create_time',
        cell: (entry) => (
          <Muted>
            <Time value={entry.create_time} isTabular />
          </Muted>
        ),
      },
    ],
    [t],
  );
}

export function EntryPanel({
  entry,
  isLoading,
  onClose,
}: {
  entry: Entry | undefined;
  isLoading: boolean;
  onClose: () => void;
}): ReactNode {
  const t = useMessages(auditMessages);
  return (
    <Stack>
      <PanelHeader title={t.panel} onClose={onClose} />
      {!entry && (isLoading ? <Loading /> : <Muted>{t.notOnPage}</Muted>)}
      {entry && (entry.flagged || entry.verbose) && (
        <Row>
          <Marks entry={entry} />
        </Row>
      )}
      {entry && (
        <>
          <Prose>{visible(entry.description ?? '')}</Prose>
          <Facts
            facts={[
              [t.create_time, <Time value={entry.create_time} />],
              [t.actor, pivot(entry, 'actor')],
              [t.actor_ip, pivot(entry, 'actor_ip')],
              [t.request_url, pivot(entry, 'request_url')],
            ]}
          />
        </>
      )}
    </Stack>
  );
}
