import type { ReactNode } from 'react';
import type { Sync, SyncState } from '../../shared/api/mssp';
import { useMessages } from '../../shared/ui/catalogue';
import { Pill, type Tone } from '../../shared/ui/controls';
import { Muted, Row } from '../../shared/ui/layout';
import { Time } from '../../shared/ui/Time';
import { msspMessages, type MsspWords } from './messages';

const TONES: Partial<Record<SyncState, Tone>> = {
  BACKFILLING: 'accent',
  STALE: 'warning',
  FAILING: 'critical',
};

export function isBehind({ state }: Sync): boolean {
  return state !== 'HELD' && state !== 'CURRENT';
}

export function troubleOf({ error, missed }: Sync, t: MsspWords): string {
  return [error, missed && t.missed(missed)].filter(Boolean).join(' ');
}

export function SyncStatus({ sync }: { sync: Sync }): ReactNode {
  const t = useMessages(msspMessages);
  return (
    <Row $gap={6}>
      {isBehind(sync) && <Pill $tone={TONES[sync.state]}>{t[sync.state]}</Pill>}
      <Muted>{sync.as_of ? <Time value={sync.as_of} isRelative /> : sync.state === 'HELD' && t.HELD}</Muted>
    </Row>
  );
}
