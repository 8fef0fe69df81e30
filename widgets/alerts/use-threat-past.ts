import type { AlertGroup } from '../../shared/api/alert';
import { BY_THREAT, searchAlertGroups } from '../../shared/api/alerts';
import type { Page } from '../../shared/api/search';
import type { Request } from '../../shared/ui/request';
import { useCall } from '../../shared/ui/tenant';

export const THREAT_PAST = { range: '-6M' };
const THREAT_ROWS = 50;

/** How often, and how widely, threats have raised alerts. */
export function useThreatPast(threatIds: string[]): Request<Page<AlertGroup> & { alertCount: number }> {
  const body = {
    ...BY_THREAT,
    criteria: { threat_id: threatIds },
    time_range: THREAT_PAST,
    rows: THREAT_ROWS,
  };
  return useCall(searchAlertGroups, threatIds.length > 0 ? { body } : undefined);
}
