import { searchAlerts, updateWorkflow } from '../../shared/api/alerts';
import type { Call } from '../../shared/api/call';
import * as api from '../../shared/api/incidents';
import { getJob } from '../../shared/api/jobs';
import { defineWidget, type About } from '../../shared/element/widget';
import type { ListProps } from '../../shared/ui/search/ListPage';

export const incidentsWidget = defineWidget<ListProps>({
  name: 'incidents',
  props: { query: 'string', state: 'property' },
  events: ['ready', 'error', 'select', 'state', 'action', 'navigate'],
  load: async () => (await import('./Incidents')).Incidents,
  contributes: [
    {
      slot: 'alert.panels',
      permission: 'org.alerts:READ',
      load: async () => (await import('./AlertSection')).AlertSection,
    },
  ],
});

export const about: About = {
  summary:
    'Alerts that belong together, with the reasons, a timeline and hand-over. With it in the token, an alert shows its incident.',
};

/** All that an embed token for this widget may call. */
export function calls(): Call[] {
  return [
    api.searchIncidents,
    api.facetIncidents,
    api.getIncident,
    api.searchIncidentEvents,
    api.deleteIncident,
    api.actOnIncident,
    api.editIncident,
    api.createIncident,
    api.attachAlerts,
    api.detachAlert,
    api.mergeIncidents,
    api.addIncidentNote,
    api.listAssignees,
    api.graphIncident,
    searchAlerts,
    updateWorkflow,
    getJob,
  ];
}
