import type { Call } from '../../shared/api/call';
import * as api from '../../shared/api/tracer';
import { defineWidget, type About } from '../../shared/element/widget';
import type { TracerProps } from './ThreatTracer';

export const threatTracerWidget = defineWidget<TracerProps>({
  name: 'threat-tracer',
  props: { graphId: 'string', query: 'string', state: 'property' },
  events: ['ready', 'error', 'select', 'state', 'action', 'navigate'],
  load: async () => (await import('./ThreatTracer')).ThreatTracer,
  contributes: [
    {
      slot: 'value.actions',
      permission: 'merlon.graphs:UPDATE',
      load: async () => (await import('./AddItem')).AddItem,
    },
  ],
});

export const about: About = {
  summary:
    'Graphs of alerts, processes, files and addresses, grown by searches. With it in the token, any value can be added to a graph.',
  props: { graphId: 'The graph to open. Without it, the graphs are listed.' },
};

/** All that an embed token for this widget may call. */
export function calls(): Call[] {
  return [
    api.searchGraphs,
    api.createGraph,
    api.deleteGraph,
    api.editGraph,
    api.getGraph,
    api.mergeIntoGraph,
    api.searchGraphActivity,
    api.searchNodes,
    api.getNode,
    api.searchExplorations,
    api.cancelExploration,
    api.addGraphComment,
    api.deleteGraphComment,
  ];
}
