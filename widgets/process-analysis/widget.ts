import { revealScript } from '../../shared/api/alert-details';
import { getPrevalence } from '../../shared/api/binaries';
import type { Call } from '../../shared/api/call';
import { exportEvents, processSearch } from '../../shared/api/investigate';
import { downloadJob, getJob } from '../../shared/api/jobs';
import * as api from '../../shared/api/process-analysis';
import { defineWidget, type About } from '../../shared/element/widget';
import type { ProcessAnalysisProps } from './ProcessAnalysis';

export const processAnalysisWidget = defineWidget<ProcessAnalysisProps>({
  name: 'process-analysis',
  props: { processGuid: 'string', state: 'property' },
  events: ['ready', 'error', 'select', 'state', 'navigate'],
  load: async () => (await import('./ProcessAnalysis')).ProcessAnalysis,
  contributes: [],
});

export const about: About = {
  summary: 'One process in its tree, with its events.',
  props: { processGuid: 'The process to start from.' },
};

/** All that an embed token for this widget may call. */
export function calls(): Call[] {
  return [
    api.startTree,
    api.getTree,
    api.searchProcessEvents,
    api.countProcessEvents,
    api.suggestEventTerms,
    api.validateEventSearch,
    processSearch.startDetails,
    processSearch.details,
    exportEvents,
    getJob,
    downloadJob,
    getPrevalence,
    revealScript,
  ];
}
