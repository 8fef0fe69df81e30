import { alertGroupHistogram } from '../../api/alert-trends';
import * as alerts from '../../api/alerts';
import type { Call } from '../../api/call';
import { searchResources } from '../../api/compute-resources';
import { listThreatNotices } from '../../api/dashboard';
import { facetDevices, searchDevices } from '../../api/devices';
import { listFavorites } from '../../api/favorites';
import { searchVulnerableAssets, summarizeVulnerabilities } from '../../api/vulnerabilities';

/** What tiles ask for, on a dashboard or alone. */
export function tileCalls(): Call[] {
  return [
    alerts.searchAlerts,
    alerts.searchAlertGroups,
    alerts.facetAlerts,
    alerts.facetAlertGroups,
    alerts.alertHistogram,
    alertGroupHistogram,
    searchDevices,
    facetDevices,
    searchResources,
    summarizeVulnerabilities,
    searchVulnerableAssets,
    listFavorites,
    listThreatNotices,
  ];
}
