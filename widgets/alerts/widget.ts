import * as details from '../../shared/api/alert-details';
import { getCustomerHunt, listAlertHunts } from '../../shared/api/alert-hunts';
import * as notes from '../../shared/api/alert-notes';
import * as alerts from '../../shared/api/alerts';
import type { Call } from '../../shared/api/call';
import * as favorites from '../../shared/api/favorites';
import { downloadJob, getJob } from '../../shared/api/jobs';
import { listPolicies } from '../../shared/api/policies';
import { defineWidget, type About } from '../../shared/element/widget';
import type { SearchProps } from '../../shared/ui/search/use-search-store';

export const alertsWidget = defineWidget<SearchProps>({
  name: 'alerts',
  props: { query: 'string', timeRange: 'range', state: 'property' },
  events: ['ready', 'error', 'select', 'state', 'action', 'navigate'],
  load: async () => (await import('./Alerts')).Alerts,
  contributes: [
    {
      slot: 'alert.panels',
      permission: 'org.xdr.metadata:READ',
      load: async () => (await import('./panel/NetworkSections')).NetworkSections,
    },
    {
      slot: 'alert.panels',
      permission: 'org.alerts:READ',
      load: async () => (await import('./panel/ContainerSection')).ContainerSection,
    },
    {
      slot: 'alert.panels',
      permission: 'org.alerts:READ',
      load: async () => (await import('./panel/Hunts')).Hunts,
    },
    {
      slot: 'alert.details',
      permission: 'org.alerts:READ',
      load: async () => (await import('./AlertDetails')).AlertDetails,
    },
    {
      slot: 'device.actions',
      permission: 'org.alerts:READ',
      load: async () => (await import('./PivotItems')).DeviceAlertsItem,
    },
    {
      slot: 'hash.actions',
      permission: 'org.alerts:READ',
      load: async () => (await import('./PivotItems')).HashAlertsItem,
    },
  ],
});

export const about: About = { summary: 'Search, triage and close alerts.' };

/** All that an embed token for this widget may call. It is apart from the rest so that bundles leave it out. */
export function calls(): Call[] {
  return [
    alerts.searchAlerts,
    alerts.searchAlertGroups,
    alerts.facetAlerts,
    alerts.facetAlertGroups,
    alerts.alertHistogram,
    alerts.getAlert,
    alerts.validateAlertSearch,
    alerts.suggestAlertTerms,
    alerts.updateWorkflow,
    alerts.setAutoClose,
    alerts.exportAlerts,
    notes.getAlertHistory,
    notes.getThreatHistory,
    notes.listAlertNotes,
    notes.addAlertNote,
    notes.addThreatNote,
    notes.deleteAlertNote,
    notes.deleteThreatNote,
    notes.markNotesRead,
    notes.findUnreadNotes,
    notes.getThreatTags,
    notes.addThreatTags,
    notes.deleteThreatTag,
    details.getDetector,
    details.revealScript,
    details.searchContainers,
    details.getNetworkDetails,
    details.getNetworkReplay,
    details.listIndicators,
    listAlertHunts,
    getCustomerHunt,
    favorites.listFavorites,
    favorites.addFavorite,
    favorites.updateFavorite,
    favorites.deleteFavorite,
    getJob,
    downloadJob,
    listPolicies,
  ];
}
