import { revealScript } from '../../shared/api/alert-details';
import { getAlert } from '../../shared/api/alerts';
import { getPrevalence } from '../../shared/api/binaries';
import type { Call } from '../../shared/api/call';
import { observationSearch, processSearch } from '../../shared/api/investigate';
import { getTree, searchProcessEvents, startTree } from '../../shared/api/process-analysis';
import { defineWidget, type About } from '../../shared/element/widget';
import type { TriageProps } from './Triage';

export const triageWidget = defineWidget<TriageProps>({
  name: 'triage',
  props: { alertId: 'string' },
  events: ['ready', 'error', 'select', 'action', 'navigate'],
  load: async () => (await import('./Triage')).Triage,
  contributes: [],
});

export const about: About = {
  summary: 'One alert and its evidence. Its notes and actions need `alerts` in the token too.',
  props: { alertId: 'The alert’s id.' },
};

/** All that an embed token for this widget may call. The alert's actions come with the alerts widget. */
export function calls(): Call[] {
  return [
    getAlert,
    startTree,
    getTree,
    searchProcessEvents,
    processSearch.startDetails,
    processSearch.details,
    observationSearch.startDetails,
    observationSearch.details,
    getPrevalence,
    revealScript,
  ];
}
