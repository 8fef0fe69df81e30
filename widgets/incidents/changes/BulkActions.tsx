import type { ReactNode } from 'react';
import * as api from '../../../shared/api/incidents';
import { useMessages } from '../../../shared/ui/catalogue';
import { Opener } from '../../../shared/ui/changes';
import { changeMessages } from '../messages';
import { AssignDialog, DeleteDialog, MergeDialog, SeverityDialog, StatusDialog } from './triage-dialogs';

interface Props {
  rows: api.Incident[] | 'all';
  onDone: () => void;
  onMerged: (uuid: string) => void;
}

export function BulkActions({ rows, onDone, onMerged }: Props): ReactNode {
  const t = useMessages(changeMessages);
  const incidents = rows === 'all' ? [] : rows;
  const whyNot = rows === 'all' && t.onlyRows;
  const target = { incidents, onDone };
  const canMerge = incidents.length >= 2 && incidents.length <= api.MAX_MERGED;
  return (
    <>
      <Opener call={api.actOnIncident} whyNot={whyNot} look="primary" dialog={<StatusDialog {...target} />}>
        {t.status}
      </Opener>
      <Opener call={api.actOnIncident} whyNot={whyNot} dialog={<AssignDialog {...target} />}>
        {t.assign}
      </Opener>
      <Opener call={api.editIncident} whyNot={whyNot} dialog={<SeverityDialog {...target} />}>
        {t.severity}
      </Opener>
      <Opener
        call={api.mergeIncidents}
        whyNot={whyNot || (!canMerge && t.mergeNeeds({ most: api.MAX_MERGED }))}
        dialog={<MergeDialog {...target} onMerged={onMerged} />}
      >
        {t.merge}
      </Opener>
      <Opener call={api.deleteIncident} whyNot={whyNot} dialog={<DeleteDialog {...target} />}>
        {t.delete}
      </Opener>
    </>
  );
}
