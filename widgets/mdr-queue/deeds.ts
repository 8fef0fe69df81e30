/** The five things that can be done to alerts of the queue, and which of them an alert is open to. */
import type { QueueAlert, QueueChange } from '../../shared/api/mdr-queue';
import type { SearchFilter } from '../../shared/api/search';
import type { Team } from '../../shared/ui/mdr/desk';
import type { Target } from '../../shared/ui/search/config';

export const DEEDS = ['claim', 'close', 'determine', 'unclaim', 'reopen'] as const;
export type Deed = (typeof DEEDS)[number];

export const CHANGES: Record<Deed, QueueChange> = {
  claim: { type: 'CLAIM' },
  unclaim: { type: 'UNCLAIM' },
  determine: { type: 'DETERMINE' },
  close: { type: 'DETERMINE_AND_CLOSE' },
  reopen: { type: 'DETERMINE_AND_WORKFLOW', status: 'IN_PROGRESS', determination: 'NONE' },
};

export interface Scope {
  filter: SearchFilter;
  count: number;
  /** Absent when it is every match of a search. */
  rows?: QueueAlert[];
}

export function scopeOfRows(rows: QueueAlert[]): Scope {
  return { filter: { criteria: { queue_id: rows.map(({ key }) => key) } }, count: rows.length, rows };
}

export function scopeOf({ page, rows }: Target<QueueAlert>): Scope {
  return rows === 'all' ? { filter: page.filter, count: page.total } : scopeOfRows(rows);
}

export function isOpenTo(deed: Deed, row: QueueAlert, team: Team, me: string): boolean {
  const { org_key, mdr_workflow_status: status, assigned_to } = row;
  const isAnothers = status === 'IN_PROGRESS' && assigned_to !== me;
  if (!team.where('merlon.mdr:UPDATE').includes(org_key)) return false;
  if (deed === 'claim') return status === 'UNCLAIMED';
  if (deed === 'unclaim')
    return (
      status === 'IN_PROGRESS' && (!isAnothers || team.where('merlon.content:MODERATE').includes(org_key))
    );
  if (isAnothers || !team.where('org.alerts.close:EXECUTE').includes(org_key)) return false;
  return deed === 'determine' || (deed === 'reopen') === (status === 'TRIAGE_COMPLETE');
}
