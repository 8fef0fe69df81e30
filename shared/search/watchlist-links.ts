import type { Destination } from './address';

export const WATCHLISTS_PAGE = 'enforce/watchlists';

export function toReport(reportId: string): Destination {
  return { page: WATCHLISTS_PAGE, state: { scope: 'reports', open: reportId } };
}
