import { useMemo, type ReactNode } from 'react';
import type { CloudAccount } from '../../shared/api/public-cloud';
import { useMessages } from '../../shared/ui/catalogue';
import { Pill, type Tone } from '../../shared/ui/controls';
import type { Column } from '../../shared/ui/table/columns';
import { agoCell, textCell, twoLines } from '../../shared/ui/table/contents';
import { cloudMessages, useTerm } from './messages';

const TONES = new Map<string, Tone>([
  ['ACTIVE', 'good'],
  ['IN_PROGRESS', 'accent'],
  ['ERROR', 'critical'],
]);

export function Status({ status }: { status: string | undefined }): ReactNode {
  const term = useTerm();
  return status && <Pill $tone={TONES.get(status)}>{term(status)}</Pill>;
}

function Term({ value }: { value: string | undefined }): ReactNode {
  const term = useTerm();
  return textCell(value && term(value));
}

export function useColumns(): Column<CloudAccount>[] {
  const t = useMessages(cloudMessages);
  return useMemo(
    () => [
      {
        id: 'name',
        label: t.name,
        width: 200,
        sortField: 'name',
        cell: (one, drawn) => (
          <>
            {twoLines(one.name, one.cloud_provider_account_id)}
            {!drawn.includes('status') && <Status status={one.status} />}
          </>
        ),
      },
      {
        id: 'provider',
        label: t.provider,
        width: 112,
        sortField: 'cloud_provider',
        cell: (one) => <Term value={one.cloud_provider} />,
      },
      {
        id: 'kind',
        label: t.kind,
        width: 124,
        showFrom: 700,
        cell: (one) => <Term value={one.account_type} />,
      },
      {
        id: 'environment',
        label: t.environment,
        width: 120,
        showFrom: 820,
        sortField: 'environment',
        cell: (one) => <Term value={one.environment} />,
      },
      {
        id: 'status',
        label: t.status,
        width: 92,
        sortField: 'status',
        cell: (one) => <Status status={one.status} />,
      },
      {
        id: 'synced',
        label: t.lastSync,
        width: 104,
        showFrom: 580,
        sortField: 'last_sync_time',
        cell: (one) => agoCell(one.last_sync_time, t.never),
      },
    ],
    [t],
  );
}
