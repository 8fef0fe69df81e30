import { alertGroupHistogram } from '../../api/alert-trends';
import * as alerts from '../../api/alerts';
import type { Call } from '../../api/call';
import { listThreatNotices } from '../../api/dashboard';
import { listFavorites } from '../../api/favorites';

/** What tiles ask for, on a dashboard or alone. */
export function tileCalls(): Call[] {
  return [
    alerts.searchAlerts,
    alerts.searchAlertGroups,
    alerts.facetAlerts,
    alerts.facetAlertGroups,
    alerts.alertHistogram,
    alertGroupHistogram,
    listFavorites,
    listThreatNotices,
  ];
}
